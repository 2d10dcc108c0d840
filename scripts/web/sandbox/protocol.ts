/** What passes between the page and the sandbox. `Run` and `Outcome` mirror judge/runs.py. */
import type { Kit } from "../python/embedded.ts";
import type { Caps } from "../python/setup.ts";

const STATUSES = [
  "ok",
  "runtime_error",
  "compile_error",
  "time_limit",
  "memory_limit",
  "output_limit",
  "browser_limit",
] as const;

export type Status = (typeof STATUSES)[number];

export interface Run {
  input: string;
  seconds: number;
}

export interface Outcome {
  status: Status;
  stdout: string;
  stderr: string;
  seconds: number;
  megabytes: number; // peak memory; 0 if not measured
  remarks?: string; // the compiler's, on a program that it built
}

/** The first message. A compiled module cannot cross into another origin, so its bytes do. */
export interface ChamberKit {
  workerUrl: string;
  caps: Caps;
}

export type PythonKit = ChamberKit & Kit & { wasm: ArrayBuffer };

/** The kit and a source get one report each; runs get one a run, up to the first that fails. */
export type Order<Source> = { source: Source } | { runs: Run[] };

export interface Bulletin {
  outcome: Outcome;
  spent: boolean; // this worker should run nothing more
  built?: ArrayBuffer; // from a compiler: the program
}

export function isStatus(value: unknown): value is Status {
  return STATUSES.some((status) => status === value);
}

export function plainOutcome(status: Status, stderr = "", seconds = 0): Outcome {
  return { status, stdout: "", stderr, seconds, megabytes: 0 };
}

export function lastBulletin(status: Status, stderr = "", seconds = 0): Bulletin {
  return { outcome: plainOutcome(status, stderr, seconds), spent: true };
}

/** The reader's program can forge messages, so only well-formed fields are taken from one. */
export function readBulletin(message: unknown, caps: Caps): Bulletin {
  const { outcome, spent, built: bytes } = Object(message);
  const built = bytes instanceof ArrayBuffer ? bytes : undefined;
  const { status, stdout, stderr, seconds, megabytes } = Object(outcome);
  const isText = (text: unknown) => typeof text === "string" && text.length <= caps.outputBytes;
  const isAmount = (amount: number) => Number.isFinite(amount) && amount >= 0;
  return isStatus(status) && [stdout, stderr].every(isText) && [seconds, megabytes].every(isAmount)
    ? { outcome: { status, stdout, stderr, seconds, megabytes }, spent: spent !== false, built }
    : lastBulletin("runtime_error");
}
