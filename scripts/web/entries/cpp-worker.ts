/** Runs the reader's C++, once it is compiled. */
import { Launcher } from "../cpp/launcher.ts";
import type { ChamberKit } from "../sandbox/protocol.ts";
import { serve } from "../sandbox/serving.ts";

serve(async ({ caps }: ChamberKit) => new Launcher(caps));
