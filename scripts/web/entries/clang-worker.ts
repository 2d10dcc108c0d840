/** Compiles the reader's C++. */
import { Builder } from "../cpp/builder.ts";
import { Clang } from "../cpp/clang.ts";
import type { CompilerKit } from "../cpp/protocol.ts";
import { inflate, unzip } from "../python/unzip.ts";
import { serve } from "../sandbox/serving.ts";

serve(async ({ llvm, sysroot }: CompilerKit) => {
  const [module, files] = await Promise.all([
    inflate(llvm, "gzip").then((bytes) => WebAssembly.compile(bytes as BufferSource)),
    inflate(sysroot, "gzip").then(({ buffer }) => Promise.all(unzip(buffer as ArrayBuffer))),
  ]);
  return new Builder(new Clang(module, new Map(files)));
});
