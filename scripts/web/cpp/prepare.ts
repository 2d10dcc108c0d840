/** Under Node, for scripts/site/cpp.py: compiles what every program shares, into FOLDER. */
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join, sep } from "node:path";
import { Clang, OURS, PRECOMPILED, SUPPORT } from "./clang.ts";

const [llvm = "", folder = ""] = process.argv.slice(2);
const files = readdirSync(folder, { recursive: true, encoding: "utf8" })
  .filter((name) => statSync(join(folder, name)).isFile())
  .map((name) => [name.replaceAll(sep, "/"), readFileSync(join(folder, name))] as const);
const clang = new Clang(await WebAssembly.compile(readFileSync(llvm)), new Map(files));

function make(target: string, source: string, options: string[]): void {
  const [standard = ""] = clang.settings.standards;
  const { output, messages } = clang.compile(`/${OURS}/${source}`, standard, options);
  if (!output) throw new Error(messages);
  writeFileSync(join(folder, target), output);
}

make(SUPPORT, "support.cpp", ["-emit-obj"]);
make(PRECOMPILED, "all.h", ["-emit-pch", "-fpch-instantiate-templates"]);
