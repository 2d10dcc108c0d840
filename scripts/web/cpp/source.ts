/** What can be told from the text of a C++ program. */

const COMMENT_OR_LITERAL = /\/\/.*|\/\*[\s\S]*?\*\/|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/g;
const INCLUDE = /^\s*#\s*include\s*[<"](.+?)[>"]/gm;
const EVERYTHING = "bits/stdc++.h";

export class Source {
  readonly #code: string;
  readonly #headers: string[];

  constructor(text: string) {
    this.#code = text.replace(COMMENT_OR_LITERAL, " ");
    this.#headers = Array.from(text.matchAll(INCLUDE), ([, name = ""]) => name);
  }

  includes(...headers: string[]): boolean {
    return this.#headers.some((name) => name === EVERYTHING || headers.includes(name));
  }

  /** Beyond C's headers, which compile in no time. */
  get usesLibrary(): boolean {
    return this.includes() || this.#headers.some((name) => !/^c|\.h$/.test(name));
  }

  get usesLong(): boolean {
    const rest = this.#code.replace(/\blong\s+(long|double)\b/g, "");
    return /\blong\b|\b\d+u?l\b/i.test(rest);
  }

  get hasMain(): boolean {
    return /\bmain\b/.test(this.#code);
  }

  get catches(): boolean {
    return /\bcatch\b/.test(this.#code);
  }

  /** To an older standard, these are plain mistakes of syntax. */
  get hasNewSyntax(): boolean {
    return /\b(concept|requires|consteval|constinit|co_\w+|char8_t)\b|<=>|\]\s*</.test(this.#code);
  }
}
