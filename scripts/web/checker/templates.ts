/** Programs to start from, with the exam's habits. */
import type { Mode } from "../editor.ts";
import { say } from "../language.ts";
import type { Form } from "./languages.ts";

const SOLVE = say("Read one case and work out its answer.", "케이스 하나를 읽고 답을 구합니다.");
const RESET = say(
  "Set all state anew: the last case's is still there.",
  "이전 케이스의 값이 남아 있으니 모두 초기화합니다.",
);

const python = (ending: string) => `def solve():
    # ${SOLVE}
    numbers = list(map(int, input().split()))
    return 0


${ending}
`;

const cpp = (solving: string, main: string) => `#include <algorithm>
#include <iostream>
#include <queue>
#include <vector>
using namespace std;

long long solve() {
${solving}
    return 0;
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
${main}
}
`;

const java = (name: string, solving: string, main: string) => `import java.io.*;
import java.util.*;

public class ${name} {
    static long solve(Scanner in) {
${solving}
        return 0;
    }

    public static void main(String[] args) throws IOException {
${main}
    }
}
`;

export const TEMPLATES: Record<Mode, Record<Form, string>> = {
  Python: {
    single: python("print(solve())"),
    exam: python(`T = int(input())
for test_case in range(1, T + 1):
    # ${RESET}
    print(f"#{test_case} {solve()}")`),
  },
  "C++": {
    single: cpp(`    // ${SOLVE}`, `    cout << solve() << '\\n';`),
    exam: cpp(
      `    // ${RESET}
    // ${SOLVE}`,
      `    int T;
    cin >> T;
    for (int test_case = 1; test_case <= T; test_case++) {
        long long answer = solve();
        cout << "#" << test_case << " " << answer << endl;
    }`,
    ),
  },
  Java: {
    single: java(
      "Main",
      `        // ${SOLVE}`,
      "        System.out.println(solve(new Scanner(System.in)));",
    ),
    exam: java(
      "Solution",
      `        // ${RESET}
        // ${SOLVE}`,
      `        // System.setIn(new FileInputStream("input.txt"));
        Scanner in = new Scanner(System.in);
        int T = in.nextInt();
        for (int testCase = 1; testCase <= T; testCase++) {
            System.out.println("#" + testCase + " " + solve(in));
        }`,
    ),
  },
};
