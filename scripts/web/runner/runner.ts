/** The top of a problem's page: an input, its answer and its replay. */
import { type Activity, loadScript, showError, type Task } from "../activity.ts";
import { jsonPart, onClick, onRunKey, part, pickFile } from "../dom.ts";
import type { Engine } from "../engine.ts";
import { checkSize, decode, onDrop } from "../files.ts";
import { say } from "../language.ts";
import type { Chunk } from "../replay/types.ts";
import type { Progress, WrittenIn } from "../storage/fields.ts";
import { Workspace } from "../workspace.ts";
import { Answer, type Answers } from "./answer.ts";
import type { Drawing } from "./drawing.ts";
import { InputBox } from "./input.ts";
import { PREFIX, readFragment, writeFragment } from "./links.ts";
import { noticeReading } from "./reading.ts";
import { type Cases, type Position, Replay, START } from "./replay.ts";
import { setUpTabs, type TabName } from "./tabs.ts";
import { keepView, type View } from "./view.ts";

interface Solved extends Cases, Answers {
  warning?: string;
  notes: string[];
}

interface Extras {
  position?: Position;
  /** To show before the solver's own. */
  notes?: string[];
  onArrival?(): void;
}

export class Runner {
  readonly activity: Activity;
  readonly engine: Engine;
  readonly input: InputBox;
  readonly #workspace: Workspace;
  readonly #answer: Answer;
  readonly #replay: Replay;
  readonly #error: HTMLElement;
  readonly #openTab: (name: TabName) => void;
  /** The text that the answer and the replay belong to. */
  #shown: string;
  /** The approach that gave the answer on show, or is working on it. */
  #answering = "";
  /** Where the replay is to open, until it has. */
  #heading: Position | undefined;
  #drawing: Promise<Drawing | undefined> | undefined;
  #checker: Promise<unknown> | undefined;

  constructor(readonly root: HTMLElement) {
    this.#workspace = new Workspace(root);
    const { activity, engine, examples, article } = this.#workspace;
    this.activity = activity;
    this.engine = engine;
    this.#error = part(root, "error");
    this.#answer = new Answer(root);
    this.#shown = examples[0] ?? "";
    this.input = new InputBox(root, engine.problem, examples, () => this.run());
    const worked = { input: this.#shown, chunk: jsonPart<Chunk>(article, "worked-example") };
    this.#replay = new Replay(root, this.engine, this.activity, worked);
    this.#openTab = setUpTabs(root, (name) => this.#onTab(name));
    noticeReading(this.#workspace);
    this.#listen();
    this.#onEdit();
    const view = keepView(engine.problem, () => this.#view);
    if (view && !location.hash.startsWith(PREFIX)) this.#resume(view);
  }

  /** Play the shared link in the address, and any that is put there later. */
  followLinks(): void {
    addEventListener("hashchange", () => this.#followLink());
    this.#followLink();
  }

  /** Load Python ahead of need. A failure is shown, though nobody was waiting. */
  preload(): void {
    this.#workspace.preload((error) => showError(this.#error, error, () => this.run()));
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
    // On a narrow screen the replay is below the input. It comes into view, unless the reader
    // has gone on reading while Python loaded.
    const reveal = () => {
      const { top, bottom } = this.root.getBoundingClientRect();
      if (top > innerHeight || bottom < 0) return;
      part(this.root, "watching").scrollIntoView({ block: "nearest" });
    };
    this.#start((signal) => this.#solve(signal, { position, onArrival: reveal }));
  }

  get #approach(): HTMLSelectElement {
    return part(this.root, "approach");
  }

  get #view(): View {
    const played = this.input.text === this.#shown ? this.#replay.position : START;
    return {
      ...(this.#heading ?? played),
      checking: !part(this.root, "panel-check").hidden,
      drawing: !part(this.root, "drawing").hidden,
      approach: this.#answering,
    };
  }

  #resume({ checking, drawing, approach, ...position }: View): void {
    if (drawing) {
      this.#draw(true);
    } else if (approach) {
      const option = [...this.#approach.options].find(({ value }) => value === approach);
      if (option) option.selected = true;
      this.#start((signal) => this.#solve(signal, { position }));
    } else if (this.input.text === this.#shown) {
      this.#replay.resume(position);
    }
    if (checking) this.#openTab("check");
  }

  #listen(): void {
    const { root, input } = this;
    input.addEventListener("change", () => {
      this.#error.replaceChildren();
      this.#onEdit();
    });
    onRunKey(input.node, () => this.run());
    onDrop(input.node, (file) => this.#open(file));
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

  async #solve(signal: AbortSignal, { position = START, notes = [], onArrival }: Extras = {}) {
    const { text } = this.input;
    checkSize(text.length);
    const args = { text, approach: this.#approach.value };
    this.#answering = args.approach;
    this.#heading = position;
    signal.addEventListener("abort", () => {
      this.#heading = undefined;
      if (!this.#answer.shown) this.#answering = "";
    });
    let solved = await this.engine.call<Solved>("solve", args, signal);
    if (solved.warning) {
      this.#answer.showNotes([solved.warning]);
      solved = await this.engine.call<Solved>("solve", { ...args, insist: true }, signal);
    }
    this.#shown = text;
    this.#draw(false);
    this.#answer.show(solved, [...notes, ...solved.notes]);
    this.#onEdit(); // the reader may have typed meanwhile
    await this.#replay.show(solved, position, signal, () => {
      this.#heading = undefined;
      onArrival?.();
    });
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
      const { text, notes } = await decode(file, this.engine, signal);
      this.input.receive(text);
      await this.#solve(signal, { notes });
    });
  }

  #share(): void {
    const input = this.input.text;
    const played = input === this.#shown ? this.#replay.exactPosition : START;
    const shared = { input, ...(this.#heading ?? played) };
    this.#answer.copyLink(writeFragment(shared).then((it) => this.#workspace.page + it));
  }

  async #followLink(): Promise<void> {
    if (!location.hash.startsWith(PREFIX)) return;
    try {
      const { input, ...position } = await readFragment(location.hash);
      // Or a reload would put the link's input over what the reader has typed since.
      history.replaceState(null, "", location.pathname + location.search);
      this.input.receive(input);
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
    const watch = (text: string, index: number) => this.watch(text, { ...START, case: index });
    const onResult = (progress: Progress, language: WrittenIn) => {
      if (progress === "passed") this.#workspace.attempts.markRead();
      this.#workspace.attempts.record(progress, language);
    };
    const host = { input: this.input, watch, onResult };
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
    this.#answering = "";
    this.#heading = undefined;
    this.#answer.clear();
  }
}
