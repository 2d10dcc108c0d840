/** Takes the place of the theme's search worker, and speaks its protocol. */
import { Query } from "../search/query.ts";
import { type Entry, rank } from "../search/ranking.ts";
import { results } from "../search/results.ts";

const SETUP = 0;
const READY = 1;
const QUERY = 2;
const RESULT = 3;

type Request =
  | { type: typeof SETUP; data: { docs: Entry[]; config: { synonyms: Record<string, string> } } }
  | { type: typeof QUERY; data: string };

let entries: Entry[] = [];
let synonyms = new Map<string, string>();

addEventListener("message", ({ data: request }: MessageEvent<Request>) => {
  if (request.type === SETUP) {
    entries = request.data.docs;
    synonyms = new Map(Object.entries(request.data.config.synonyms));
    postMessage({ type: READY });
  } else {
    const query = new Query(request.data, synonyms);
    postMessage({ type: RESULT, data: { items: results(rank(entries, query), entries, query) } });
  }
});
