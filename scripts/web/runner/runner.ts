/** The top of a problem's page: an input, its answer and its replay. */
import { type Activity, loadScript, showError, type Task } from "../activity.ts";
import { toLatin1 } from "../bytes.ts";
import { copyText, element, jsonPart, onClick, onRunKey, part, pickFile } from "../dom.ts";
import { type Engine, InputError } from "../engine.ts";
import { say } from "../language.ts";
import type { Chunk } from "../replay/types.ts";
import { Workspace } from "../workspace.ts";
import type { Drawing } from "./drawing.ts";
import { InputBox } from "./input.ts";
import { PREFIX, readFragment, writeFragment } from "./links.ts";
import { type Position, Replay, START } from "./replay.ts";
import { setUpTabs, type TabName } from "./tabs.ts";

/** `MOST_BYTES` of solutions/formats/reading/decoding.py; checked here before Python has loaded. */
const MOST_BYTES = 4_000_000;

interface Solved {
  warning?: string;
  answers: string[];
  inputs: string[];
  notes: string[];
  seconds: number;
}

export class Runner {
  readonly activity: Activity;
  readonly engine: Engine;
  readonly input: InputBox;
  readonly #workspace: Workspace;
  readonly #replay: Replay;
  readonly #error: HTMLElement;
  readonly #openTab: (name: TabName) => void;
  /** The text that the answer and the replay belong to. */
  #shown: string;
  #drawing: Promise<Drawing | undefined> | undefined;
  #checker: Promise<unknown> | undefined;

  constructor(readonly root: HTMLElement) {
    this.#workspace = new Workspace(root);
    const { activity, engine, examples, article } = this.#workspace;
    this.activity = activity;
    this.engine = engine;
    this.#error = part(root, "error");
    this.#shown = examples[0] ?? "";
    this.input = new InputBox(root, engine.problem, examples, () => this.run());
    const worked = { input: this.#shown, chunk: jsonPart<Chunk>(article, "worked-example") };
    this.#replay = new Replay(root, this.engine, this.activity, worked);
    this.#openTab = setUpTabs(root, (name) => this.#onTab(name));
    this.#listen();
    this.#onEdit();
  }

  /** Play the shared link in the address, and any that is put there later. */
  followLinks(): void {
    addEventListener("hashchange", () => this.#followLink());
    this.#followLink();
  }

  /** Load Python ahead of need. A failure is shown, though nobody was waiting. */
  preload(): void {
    this.engine
      .start()
      .catch((error) => showError(this.#error, error, () => this.run()))
      .finally(() => this.activity.settle());
  }

  run(): void {
    this.#start((signal) => this.#solve(signal));
  }

  /** Put an input in the box and play it. */
  watch(text: string, position = START): void {
    this.input.replace(text);
    this.#openTab("run");
    part(this.root, "tab-run").focus({ preventScroll: true });
    this.root.scrollIntoView();
    this.#start((signal) => this.#solve(signal, position));
  }

  #showNotes(notes: string[]): void {
    part(this.root, "notes").replaceChildren(...notes.map((note) => element("p", {}, note)));
  }

  #listen(): void {
    const { root, input } = this;
    input.addEventListener("change", () => {
      this.#error.replaceChildren();
      this.#onEdit();
    });
    onRunKey(input.node, () => this.run());
    input.node.addEventListener("dragover", (event) => {
      if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
    });
    input.node.addEventListener("drop", (event) => {
      const file = event.dataTransfer?.files[0];
      if (!file) return;
      event.preventDefault();
      this.#open(file);
    });
    pickFile(part(root, "open"), part(root, "file"), (file) => this.#open(file));
    onClick(root, "run", () => this.run());
    onClick(root, "random", () => this.#random());
    onClick(root, "share", () => this.#share());
    onClick(root, "draw", () => this.#draw(part(root, "drawing").hidden === true));
    for (const node of this.#workspace.article.querySelectorAll<HTMLElement>("[data-replay]")) {
      node.addEventListener("click", () => this.watch(node.dataset.replay ?? ""));
    }
  }

  #start(task: Task): void {
    this.#clearAnswer();
    this.activity.run(say("Running", "실행 중"), this.#error, task);
  }

  async #solve(signal: AbortSignal, position: Position = START, notes: string[] = []) {
    const { text } = this.input;
    checkSize(text.length);
    const args = { text, approach: part<HTMLSelectElement>(this.root, "approach").value };
    let solved = await this.engine.call<Solved>("solve", args, signal);
    if (solved.warning) {
      this.#showNotes([solved.warning]);
      solved = await this.engine.call<Solved>("solve", { ...args, insist: true }, signal);
    }
    this.#shown = text;
    this.#draw(false);
    part(this.root, "output").textContent = solved.answers.join("\n");
    part(this.root, "time").textContent = duration(solved.seconds);
    this.#showNotes([...notes, ...solved.notes]);
    await this.#replay.show(solved.inputs, position, signal);
    this.#onEdit();
  }

  #random(): void {
    this.#start(async (signal) => {
      const seed = Math.floor(Math.random() * 2 ** 32);
      const { text } = await this.engine.call<{ text: string }>("random_input", { seed }, signal);
      this.input.replace(text);
      await this.#solve(signal);
    });
  }

  #open(file: File): void {
    this.#start(async (signal) => {
      checkSize(file.size);
      const latin1 = await toLatin1(file);
      type Decoded = { text: string; notes: string[] };
      const { text, notes } = await this.engine.call<Decoded>("decode", { latin1 }, signal);
      this.input.replace(text);
      await this.#solve(signal, START, notes);
    });
  }

  async #share(): Promise<void> {
    const input = this.input.text;
    const position = input === this.#shown ? this.#replay.position : START;
    const link = this.#workspace.page + (await writeFragment({ input, ...position }));
    const copied = say("The link is copied.", "링크를 복사했습니다.");
    const byHand = say("Copy this link:", "이 링크를 복사하세요:");
    this.#showNotes((await copyText(link)) ? [copied] : [byHand, link]);
  }

  async #followLink(): Promise<void> {
    if (!location.hash.startsWith(PREFIX)) return;
    try {
      const { input, ...position } = await readFragment(location.hash);
      // Or a reload would put the link's input over what the reader has typed since.
      history.replaceState(null, "", location.pathname + location.search);
      this.watch(input, position);
    } catch (error) {
      showError(this.#error, error, () => this.#followLink());
    }
  }

  async #draw(open: boolean): Promise<void> {
    part(this.root, "draw").ariaPressed = String(open);
    part(this.root, "drawing").hidden = !open;
    part(this.root, "watching").hidden = open;
    if (!open) return;
    this.#openTab("run");
    this.#drawing ??= loadScript(import("./drawing.ts"), this.#error).then(
      (script) => script && new script.Drawing(part(this.root, "drawing"), this.engine, this.input),
    );
    this.activity.cancel();
    (await this.#drawing)?.refresh();
  }

  #onTab(name: TabName): void {
    part(this.root, `status-${name}`).append(this.activity.node);
    if (name !== "check") return;
    const loading = () =>
      loadScript(import("../checker/checker.ts"), part(this.root, "check-error"));
    const host = { input: () => this.input.text, watch: (text: string) => this.watch(text) };
    this.#checker ??= loading().then(
      (script) =>
        script && new script.Checker(part(this.root, "panel-check"), this.#workspace, host),
    );
  }

  #onEdit(): void {
    const outdated = this.input.text !== this.#shown;
    if (outdated) this.#clearAnswer();
    this.#replay.markOutdated(outdated);
  }

  #clearAnswer(): void {
    for (const name of ["output", "time", "notes"]) part(this.root, name).replaceChildren();
  }
}

function checkSize(bytes: number): void {
  if (bytes <= MOST_BYTES) return;
  throw new InputError(
    say("the input is past the size limit of 4 MB", "입력이 크기 제한인 4 MB를 넘습니다"),
  );
}

function duration(seconds: number): string {
  if (seconds < 0.0001) return "< 0.1 ms";
  return seconds < 1 ? `${(seconds * 1000).toFixed(1)} ms` : `${seconds.toFixed(2)} s`;
}
