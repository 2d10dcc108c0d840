/** The C++ sandbox as the checker sees it: fetched when it is chosen, with a line that says so. */
import type { CppSetup } from "../cpp/protocol.ts";
import type { CppSandbox } from "../cpp/sandbox.ts";
import { part } from "../dom.ts";
import { InputError } from "../engine.ts";
import { say } from "../language.ts";
import { savesData } from "../offline/connection.ts";
import { LoadError, type Outcome, type Run } from "../sandbox/sandbox.ts";

export class Compiler {
  readonly #state: HTMLElement;
  readonly #bar: HTMLProgressElement;
  #loading: Promise<CppSandbox> | undefined;

  constructor(
    private readonly setup: CppSetup,
    root: HTMLElement,
    private readonly onCompile: () => void,
  ) {
    this.#state = part(root, "compiler-state");
    this.#bar = part(root, "compiler-progress");
    if (!savesData) this.#use((sandbox) => sandbox.warmUp()).catch(() => {}); // Check tries again
  }

  start(): Promise<void> {
    return this.#use((sandbox) => sandbox.start());
  }

  run(source: string, runs: Run[]): Promise<Outcome[]> {
    return this.#use((sandbox) => sandbox.run(source, runs));
  }

  stop(): void {
    this.#loading?.then((sandbox) => sandbox.stop()).catch(() => {});
  }

  async #use<T>(work: (sandbox: CppSandbox) => Promise<T>): Promise<T> {
    this.#loading ??= this.#load();
    try {
      return await this.#loading.then(work);
    } catch (error) {
      if (error instanceof LoadError) this.#show(say("Not loaded.", "불러오지 못했습니다."));
      throw error;
    }
  }

  async #load(): Promise<CppSandbox> {
    const { CppSandbox } = await import("../cpp/sandbox.ts").catch(() => {
      // Browsers remember a failed import, so trying again would not help.
      throw new InputError(
        say(
          "The compiler did not load. Check the connection and reload the page; your code is kept.",
          "컴파일러를 불러오지 못했습니다. 연결을 확인하고 새로고침하세요. 코드는 남아 있습니다.",
        ),
      );
    });
    return new CppSandbox(this.setup, {
      loading: (loaded, total) => {
        if (loaded === total) return this.#show(say("Starting…", "시작하는 중…"), null);
        this.#show(`${Math.floor(loaded / 1e6)} / ${Math.ceil(total / 1e6)} MB`, loaded / total);
      },
      ready: () => this.#show(say("Ready.", "준비됐습니다.")),
      compiling: this.onCompile,
    });
  }

  /** A share of null is one that is not known. */
  #show(state: string, share?: number | null): void {
    this.#state.textContent = state;
    this.#bar.hidden = share === undefined;
    if (typeof share === "number") this.#bar.value = share;
    else this.#bar.removeAttribute("value");
  }
}
