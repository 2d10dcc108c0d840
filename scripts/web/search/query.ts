/** A query's words, and how they are looked for: whatever the case, spaces and punctuation. */

const WORD = /\d{4,}|(?:(?!\d{4})[\p{L}\p{N}+])+/gu; // a long number stands alone: BOJ1000
const COUNTER = /(\d)[번년](?!\p{L})/gu; // 1000번, 2019년
const GAP = "[^\\p{L}\\p{N}]{0,2}";
const MOST_WORDS = 12;
const MOST_CHARACTERS = 200;

export function wordsOf(text: string): string[] {
  return text.normalize("NFKC").toLowerCase().replace(COUNTER, "$1").match(WORD) ?? [];
}

/** Korean joins words freely, so only a Latin word or a number must begin where one does. */
function patternOf(word: string): string {
  const letters = [...word].map((letter) => (letter === "+" ? "\\+" : letter));
  return (/^\w/.test(word) ? "\\b" : "") + letters.join(GAP);
}

export class Query {
  readonly words: RegExp[];
  /** All the words, one after another. */
  readonly phrase: RegExp;
  /** Every one of the words, wherever it is. */
  readonly anyWord: RegExp;
  /** The words with nothing between them. */
  readonly joined: string;
  /** The same of every run of neighbouring words. */
  readonly runs = new Set<string>();

  constructor(text: string, synonyms: Map<string, string>) {
    const typed = wordsOf(text.slice(0, MOST_CHARACTERS)).slice(0, MOST_WORDS);
    const words = typed.map((word) => synonyms.get(word) ?? word);
    this.joined = words.join("");
    this.words = words.map((word) => new RegExp(patternOf(word), "iu"));
    this.phrase = new RegExp(patternOf(this.joined), "iu");
    this.anyWord = new RegExp(`(${words.map(patternOf).join("|")})`, "iu");
    for (let start = 0; start < typed.length; start++) {
      for (let end = start + 1; end <= typed.length; end++) {
        this.runs.add(typed.slice(start, end).join(""));
      }
    }
  }
}
