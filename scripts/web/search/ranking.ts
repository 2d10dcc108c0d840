/** Which entries answer a query, and in what order. */
import { type Query, wordsOf } from "./query.ts";

/** As scripts/site/search.py writes it. */
export interface Entry {
  location: string;
  title: string;
  paragraphs: string[];
  keywords: string[];
  names: string[];
}

export interface Match {
  entry: Entry;
  /** The length of the problem's name, if the query holds the whole of one. */
  named: number;
  /** Where each word was found, if it was. */
  places: Place[];
  score: number;
}

/** From best to worst. */
const WEIGHTS = { name: 8, title: 7, heading: 6, keyword: 4, text: 1 };
type Place = keyof typeof WEIGHTS;
const EXACT = 10; // times the weight, where the query is all that a place holds

export function rank(entries: Entry[], query: Query): Match[] {
  const matches = entries.map((entry) => match(entry, query));
  // Where nothing has all the words, and they name no problem, the most that anything has will do.
  const enough = matches.some(({ named }) => named)
    ? query.words.length
    : Math.max(1, ...matches.map(({ places }) => places.length));
  const best = matches.filter(({ named, places }) => named || places.length === enough);
  // Whoever asks for a problem must not be shown the lesson that happens to mention it.
  const isForAProblem = best.some(({ named, places }) => named || places.includes("name"));
  return best
    .filter((it) => !isForAProblem || cannotSpoil(it))
    .sort((one, other) => other.named - one.named || other.score - one.score);
}

function cannotSpoil({ named, places }: Match): boolean {
  return named > 0 || places.every((place) => place !== "heading" && place !== "text");
}

function match(entry: Entry, query: Query): Match {
  const texts: [Place, string[]][] = [
    ["name", entry.names],
    [entry.location.includes("#") ? "heading" : "title", [entry.title]],
    ["keyword", entry.keywords],
    ["text", entry.paragraphs],
  ];
  const find = (pattern: RegExp) =>
    texts.find(([, held]) => held.some((text) => pattern.test(text)))?.[0];
  const places = query.words.flatMap((word) => find(word) ?? []);
  const together = find(query.phrase);
  const exact = texts.find(
    ([place, held]) => together && place !== "text" && held.map(joined).includes(query.joined),
  )?.[0];
  const weigh = (place?: Place) => (place ? WEIGHTS[place] : 0);
  const names = entry.names.map(joined).filter((name) => query.runs.has(name));
  return {
    entry,
    named: Math.max(0, ...names.map((name) => name.length)),
    places,
    score: [...places, together].reduce((sum, it) => sum + weigh(it), EXACT * weigh(exact)),
  };
}

function joined(text: string): string {
  return wordsOf(text).join("");
}
