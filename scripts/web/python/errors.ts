import { say } from "../language.ts";

/** The work was ended by `stop()`. */
export class Stopped extends Error {
  override name = "Stopped";
}

/** Python or the compiler did not load. The message is for the reader, and trying again may help. */
export class LoadError extends Error {
  override name = "LoadError";
}

export function failedToStart(reason: unknown): LoadError {
  return new LoadError(
    say(`Python could not start: ${reason}`, `파이썬을 시작하지 못했습니다: ${reason}`),
  );
}

export function requireWebAssembly(english = "Python", korean = "파이썬을"): void {
  if (typeof WebAssembly === "object") return;
  throw new LoadError(
    say(
      `${english} needs WebAssembly, which this browser lacks or has turned off.`,
      `${korean} 실행하려면 WebAssembly가 필요합니다. 이 브라우저는 WebAssembly를 지원하지 않거나 꺼 두었습니다.`,
    ),
  );
}
