/** The program's files and standard streams. They live in JavaScript, outside any snapshot. */
import type { FileNode, FileSystem } from "../python/emscripten.ts";
import { isStatus, type Status } from "./protocol.ts";
import { MOST_STDERR_BYTES, Sink } from "./sink.ts";

/** Thrown through the interpreter to end a run. No `except` can catch it. */
export class Finished {
  constructor(readonly status: Status) {}
}

const HOME = "/home/web_user";
const DESCRIPTORS = ["/dev/stdin", "/dev/stdout", "/dev/stderr", "/dev/verdict"];
const DEVICE_MAJOR = 200;

export class Files {
  readonly stdout: Sink;
  readonly stderr = new Sink(MOST_STDERR_BYTES);
  #fs: FileSystem;
  #original: Map<string, string>;

  constructor(fs: FileSystem, mostOutputBytes: number) {
    this.#fs = fs;
    this.stdout = new Sink(mostOutputBytes);
    for (const path of DESCRIPTORS.slice(0, 3)) this.#fs.unlink(path);
    this.#device("/dev/stdout", (chunk) => {
      if (!this.stdout.append(chunk)) throw new Finished("output_limit");
    });
    this.#device("/dev/stderr", (chunk) => this.stderr.roll(chunk));
    this.#device("/dev/verdict", (chunk) => {
      const status = new TextDecoder().decode(chunk);
      throw new Finished(isStatus(status) ? status : "runtime_error");
    });
    this.#original = this.#stamps();
  }

  /** As a new process would find them. Standard input is a real file, so that it has a size. */
  reset(source: string, input: string): void {
    const fs = this.#fs;
    for (const stream of fs.streams) if (stream) fs.close(stream);
    fs.chdir(HOME);
    for (const [path, node] of this.#walk()) {
      if (this.#original.has(path)) continue;
      if (fs.isDir(node.mode)) fs.rmdir(path);
      else fs.unlink(path);
    }
    fs.writeFile("main.py", source);
    fs.writeFile("/dev/stdin", input);
    for (const path of DESCRIPTORS) fs.open(path, path === "/dev/stdin" ? "r" : "w");
  }

  /** False if the program has harmed a file that `reset` cannot bring back. */
  get intact(): boolean {
    const stamps = this.#stamps();
    return [...this.#original].every(([path, stamp]) => stamps.get(path) === stamp);
  }

  #stamps(): Map<string, string> {
    const stamp = ({ id, mode, mtime, usedBytes }: FileNode) =>
      `${id} ${mode} ${usedBytes} ${this.#fs.isFile(mode) && mtime}`;
    return new Map(Array.from(this.#walk(), ([path, node]) => [path, stamp(node)]));
  }

  /** Children come before their folder. */
  *#walk(folder = this.#fs.root, path = ""): Generator<[string, FileNode]> {
    for (const [name, node] of Object.entries(folder.contents ?? {})) {
      if (this.#fs.isDir(node.mode)) yield* this.#walk(node, `${path}/${name}`);
      yield [`${path}/${name}`, node];
    }
  }

  #device(path: string, receive: (chunk: Uint8Array) => void): void {
    const device = this.#fs.makedev(DEVICE_MAJOR, DESCRIPTORS.indexOf(path));
    this.#fs.registerDevice(device, {
      open: (stream: { seekable: boolean }) => {
        stream.seekable = false;
      },
      write: (_: object, memory: Int8Array, offset: number, length: number) => {
        receive(new Uint8Array(memory.buffer, memory.byteOffset + offset, length));
        return length;
      },
    });
    this.#fs.mkdev(path, device);
  }
}
