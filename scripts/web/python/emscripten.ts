/** What we use of the module that Pyodide's `pyodide.asm.mjs` creates. */

type Pointer = number;

export interface FileNode {
  id: number;
  mode: number;
  mtime: number;
  usedBytes?: number;
  contents?: Record<string, FileNode>;
}

interface Stream {
  node: FileNode;
  position: number;
}

export interface FileSystem {
  root: FileNode;
  streams: (object | null)[];
  chdir(path: string): void;
  close(stream: object): void;
  createNode(...args: unknown[]): FileNode;
  doTruncate(stream: Stream | null, node: FileNode, size: number): void;
  isChrdev(mode: number): boolean;
  isDir(mode: number): boolean;
  isFile(mode: number): boolean;
  makedev(major: number, minor: number): number;
  mkdev(path: string, device: number): void;
  mkdirTree(path: string): void;
  open(path: string, flags: string): object;
  registerDevice(device: number, operations: object): void;
  rmdir(path: string): void;
  unlink(path: string): void;
  write(
    stream: Stream,
    buffer: Int8Array,
    offset: number,
    length: number,
    position?: number,
    canOwn?: boolean,
  ): number;
  writeFile(path: string, content: string | Uint8Array): void;
}

export interface EmscriptenModule {
  ENV: Record<string, string>;
  FS: FileSystem;
  stringToNewUTF8(text: string): Pointer;
  UTF8ToString(text: Pointer): string;
  /** CPython polls element 0 for a signal, while the flag at this address is set. */
  Py_EmscriptenSignalBuffer: { 0: number };
  _Py_EMSCRIPTEN_SIGNAL_HANDLING: Pointer;
}

/** The exports of the WebAssembly instance: CPython's C API, and a little of the C runtime. */
export interface Exports {
  memory: WebAssembly.Memory;
  free(block: Pointer): void;
  sbrk(increment: number): Pointer;
  emscripten_stack_get_base(): Pointer;
  emscripten_stack_get_end(): Pointer;
  emscripten_stack_get_current(): Pointer;
  _emscripten_stack_restore(top: Pointer): void;
  Py_Initialize(): void;
  Py_DecRef(object: Pointer): void;
  PyErr_PrintEx(remember: number): void;
  PyImport_Import(name: Pointer): Pointer;
  PyObject_CallObject(callable: Pointer, tuple: Pointer): Pointer;
  PyObject_GetAttr(object: Pointer, name: Pointer): Pointer;
  PyObject_Str(object: Pointer): Pointer;
  PyTuple_New(length: number): Pointer;
  PyTuple_SetItem(tuple: Pointer, index: number, item: Pointer): number;
  PyUnicode_AsUTF8(text: Pointer): Pointer;
  PyUnicode_FromString(text: Pointer): Pointer;
}
