/** Export and import: `{"format": "gridbook", "version": 1, "problems": {SLUG: Work}}`. */
import { onClick, part, pickFile, saveFile } from "../dom.ts";
import { say } from "../language.ts";
import { isObject } from "./fields.ts";
import { merge } from "./merging.ts";
import { listed } from "./warning.ts";
import { isDamaged, type Store } from "./work.ts";

const VERSION = 1;
const MOST_BYTES = 20_000_000;

type Entries = Record<string, unknown>;

export function setUpBackup(root: HTMLElement, store: Store): void {
  const status = part(root, "backup-status");
  onClick(root, "export", () => {
    const json = JSON.stringify({ format: "gridbook", version: VERSION, problems: store.all() });
    saveFile("gridbook.json", new Blob([json], { type: "application/json" }));
  });
  pickFile(part(root, "import"), part(root, "import-file"), async (file) => {
    const problems = await read(file);
    status.textContent = typeof problems === "string" ? problems : importAll(store, problems);
    store.dispatchEvent(new Event("change"));
  });
}

/** The file's problems, or why it cannot be used. */
async function read(file: File): Promise<Entries | string> {
  const backup = file.size > MOST_BYTES ? null : await new Response(file).json().catch(() => null);
  if (backup?.format === "gridbook" && backup.version > VERSION) {
    return say(
      "This file is from a newer Gridbook. Reload the page to update it; nothing was changed.",
      "더 새로운 Gridbook에서 내보낸 파일입니다. 새로고침한 뒤 다시 해 보세요. 바뀐 것은 없습니다.",
    );
  }
  if (backup?.format === "gridbook" && backup.version === VERSION && isObject(backup.problems)) {
    return backup.problems;
  }
  return say(
    "This is not a Gridbook export, or it is damaged. Nothing was changed.",
    "Gridbook에서 내보낸 파일이 아니거나 손상되었습니다. 바뀐 것은 없습니다.",
  );
}

/** Takes all that is whole and fits, and returns the account of it. */
function importAll(store: Store, problems: Entries): string {
  const [damaged, unfitting]: [string[], string[]] = [[], []];
  let imported = 0;
  for (const [problem, entry] of Object.entries(problems)) {
    const fields = isObject(entry) ? Object.entries(entry) : [];
    const whole = fields.filter(([field, value]) => !isDamaged(problem, field, value));
    const broken = fields.filter((it) => !whole.includes(it));
    if (whole.length) damaged.push(...broken.map(([field]) => `"${problem}" (${field})`));
    else damaged.push(`"${problem}"`);
    if (!whole.length) continue;
    if (merge(store, problem, Object.fromEntries(whole))) imported++;
    else unfitting.push(problem);
  }
  const sentences = [
    imported &&
      say(
        `Imported: ${imported}. A draft that was replaced can be brought back on its page.`,
        `${imported}개 항목을 가져왔습니다. 바뀐 코드는 각 페이지의 되돌리기로 되살릴 수 있습니다.`,
      ),
    unfitting.length &&
      say(
        `Storage had no room for: ${listed(unfitting)}. Keep the file.`,
        `저장 공간이 모자라 저장하지 못한 항목: ${listed(unfitting)}. 파일을 지우지 마세요.`,
      ),
    damaged.length &&
      say(
        `Damaged, and left out: ${listed(damaged)}.`,
        `손상되어 건너뛴 항목: ${listed(damaged)}.`,
      ),
    !imported && !unfitting.length && say("Nothing was changed.", "바뀐 것은 없습니다."),
  ];
  return sentences.filter(Boolean).join(" ");
}
