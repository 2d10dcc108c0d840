/** The exam's date and the hours a day. Once there is a plan, they fold into one line. */
import { part } from "../dom.ts";
import { say } from "../language.ts";
import { type PlanSettings, READER } from "../storage/fields.ts";
import type { Store } from "../storage/work.ts";
import { today } from "../time.ts";
import { addDays } from "./days.ts";
import { faultOfDate, faultOfHours, HOURS, MOST_DAYS } from "./limits.ts";
import { dateText, durationText } from "./words.ts";

export class SettingsForm {
  readonly #fold: HTMLDetailsElement;
  readonly #exam: HTMLInputElement;
  readonly #hours: HTMLInputElement;
  readonly #isNew: HTMLInputElement;
  #shown = "";

  constructor(
    root: HTMLElement,
    private readonly store: Store,
  ) {
    this.#fold = part(root, "settings");
    this.#exam = part(root, "exam");
    this.#hours = Object.assign(part<HTMLInputElement>(root, "hours"), HOURS);
    this.#isNew = part(root, "is-new");
    part(root, "form").addEventListener("submit", (event) => {
      event.preventDefault();
      this.#save();
    });
  }

  /** What the reader is typing stays, unless the stored answers or the day have changed. */
  show(settings: PlanSettings | undefined, isUsable: boolean): void {
    const shown = JSON.stringify([settings?.exam, settings?.hours, settings?.isNew, today()]);
    if (shown === this.#shown) return;
    this.#shown = shown;
    Object.assign(this.#exam, { min: today(), max: addDays(today(), MOST_DAYS) });
    this.#fold.open = !isUsable;
    part(this.#fold, "answers").textContent =
      settings && isUsable ? summaryOf(settings) : say("Your exam", "시험 일정");
    if (!settings) return;
    this.#exam.value = settings.exam;
    this.#hours.value = String(settings.hours);
    this.#isNew.checked = settings.isNew;
    this.#check();
  }

  /** Shows what is wrong, and returns the first field at fault. */
  #check(): HTMLElement | undefined {
    const faults = new Map([
      [this.#exam, faultOfDate(this.#exam.value, today())],
      [this.#hours, faultOfHours(this.#hours.valueAsNumber)],
    ]);
    for (const [field, fault] of faults) field.setAttribute("aria-invalid", String(fault !== ""));
    part(this.#fold, "fault").textContent = [...faults.values()].join(" ").trim();
    return [...faults.keys()].find((field) => faults.get(field));
  }

  #save(): void {
    const wrong = this.#check();
    if (wrong) {
      wrong.focus();
      return;
    }
    const before = this.store.get(READER, "plan");
    const exam = this.#exam.value;
    this.store.set(READER, "plan", {
      exam,
      hours: this.#hours.valueAsNumber,
      isNew: this.#isNew.checked,
      from: before?.exam === exam ? before.from : today(),
      studied: before?.studied ?? {},
      begun: before?.begun ?? {},
    });
    this.#fold.open = false;
    this.#fold.querySelector("summary")?.focus();
  }
}

function summaryOf({ exam, hours }: PlanSettings): string {
  const [date, time] = [dateText(exam), durationText(hours * 60)];
  return say(`Exam on ${date} · ${time} a day`, `시험일 ${date} · 하루 ${time}`);
}
