/** How a mock went, in words. */
import { say } from "../language.ts";
import type { Mock } from "../storage/fields.ts";
import { BADGES } from "../storage/progress.ts";

const NAMES = {
  ...BADGES,
  tried: say("✕ Failed", "✕ 오답"),
  empty: say("No code", "코드 없음"),
};

export function resultName({ results }: Mock, problem: string): string {
  const result = results[problem];
  return result ? NAMES[result] : say("Not checked yet", "아직 채점 전");
}

export function summary({ problems, results }: Mock, usesIde: boolean): string {
  if (problems.some((problem) => !results[problem])) {
    return usesIde
      ? say(
          "The mock is over. For a program in your own IDE, download the new input.txt, run it unchanged, and check its output: the first such check is its result.",
          "모의고사가 끝났습니다. 내 IDE에서 푼 문제는 input.txt를 새로 내려받아 코드를 고치지 말고 실행한 뒤, 그 출력을 채점하세요. 첫 번째 채점이 결과로 남습니다.",
        )
      : say(
          "The mock is over, and your programs are getting the full check, one after the other. If you stop it, a reload starts it again.",
          "모의고사가 끝났습니다. 제출한 코드를 차례로 전체 채점합니다. 채점을 중지했다면 새로고침으로 다시 시작하세요.",
        );
  }
  const passed = problems.filter((problem) => results[problem] === "passed").length;
  return say(
    `You passed ${passed} of ${problems.length}. You can go on mending and checking your code; the mock's result stays as it is.`,
    `${problems.length}문제 중 ${passed}문제를 통과했습니다. 계속 고쳐서 채점해도 모의고사 결과는 바뀌지 않습니다.`,
  );
}
