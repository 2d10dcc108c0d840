/** Reads Clang's messages, to tell the program's faults from this build's. */
import type { Source } from "./source.ts";

const CLASH =
  /error: (?:reference to '(\w+)' is ambiguous|redefinition of '(\w+)' as different kind).*\n(?:(?!.*error:).*\n)*?\/usr\/include\/\S*?(?:v1|wasip1)\/(?:__fwd\/(\w+)|_*(\w+))\S*: note/g;
// With GCC, every C++ header brings in most of what these declare.
const ALWAYS_INCLUDED = ["ios", "utility", "stdlib", "stdio", "time"];
// New in C++17. GCC accepts a program's own under C++14, and renaming gets there sooner.
const NEWER_NAMES = ["visit", "size", "data", "empty", "byte", "apply", "sample", "gcd", "lcm"];
// Each declares `std::size` and its like, or includes a header that does.
const CONTAINERS = ["iostream", "string", "vector", "deque", "queue", "stack", "map", "set"];

const BEYOND_US = [
  /'(?:(?:ext|bits|tr1|sys)\/.*|\w*intrin\.h|execution)' file not found/,
  /variable-sized object may not be initialized/,
  /array is too large/,
  /no member named '_Find_(?:first|next)'/,
  /undeclared identifier '(?:__gnu_\w+|fork|pipe|[gs]etrlimit)'/,
  /undefined symbol: (?:\w*jmp|gets|__cxa_\w+|pthread_\w+)$/m,
];

// Arguments are laid out by their size here, so a format of another width prints rubbish.
const WRONG_WIDTH =
  /format specifies type ('[^']*')(?: \(aka '.*?'\))? but the argument has type (.*) \[/;
const WIDE = /long long|intmax_t/;
const LONG =
  /(?:to|with type) '(?:const )?(?:unsigned )?long'|(?:to|with type) '\w+' \(aka '(?:unsigned )?long'\)/;

const LONG_SHIFT = /shift count.*\n.*(?:\b\d+u?l|\(long\) ?\w+) *<</i;

/** The program's own names that clash only with headers that it did not include. */
export function clashes(messages: string, source: Source): string[] {
  return allClashes(messages, source)
    .filter(({ name, asked }) => !asked || NEWER_NAMES.includes(name))
    .map(({ name }) => name);
}

/** The errors that a judge's C++17 would report too, and its C++14 would not. */
export function newerClashes(messages: string, source: Source): string {
  return allClashes(messages, source)
    .filter(
      ({ name, asked }) =>
        NEWER_NAMES.includes(name) && (asked || comesWithContainers(name, source)),
    )
    .map(({ error }) => `${error}\n`)
    .join("");
}

function allClashes(messages: string, source: Source) {
  return Array.from(messages.matchAll(CLASH), (match) => {
    const [, used, defined, declared, folder] = match;
    const [name, header] = [used ?? defined ?? "", declared ?? folder ?? ""];
    const asked =
      ALWAYS_INCLUDED.includes(header) || source.includes(header, `c${header}`, `${header}.h`);
    const [error] = messages.slice(messages.lastIndexOf("\n", match.index) + 1).split("\n", 1);
    return { name, asked, error };
  });
}

function comesWithContainers(name: string, source: Source): boolean {
  return ["size", "data", "empty"].includes(name) && source.includes(...CONTAINERS);
}

export function undeclared(error: string): string | undefined {
  return /^(?:use of undeclared identifier|unknown type name) '(\w+)'/.exec(error)?.[1];
}

/** Warnings would only bury the errors. */
export function errorsIn(messages: string): string {
  const parts = messages.split(/^(?=\S+: (?:warning|(?:fatal )?error): |\d+ .* generated)/m);
  return parts.filter((part) => !/^\S+: warning: /.test(part)).join("");
}

/** Whether GCC on a judge would probably have built it. */
export function isBeyondUs(messages: string): boolean {
  const first = /error: .*/.exec(messages)?.[0] ?? "";
  return BEYOND_US.some((pattern) => pattern.test(first));
}

/** The first warning that shows that 32 bits would change the program's result. */
export function misjudged(messages: string): string | undefined {
  const warnings = messages.split(/^(?=\S+: warning: |\d+ warnings? generated)/m);
  return warnings.find((warning) => {
    const [, format = "", argument = ""] = WRONG_WIDTH.exec(warning) ?? [];
    if (!format) return LONG.test(warning) || LONG_SHIFT.test(warning);
    // `scanf` stores the same bytes as on a judge, unless it is told `long`.
    if (format.includes("*")) return /'(unsigned )?long \*'/.test(format) && WIDE.test(argument);
    return WIDE.test(format) !== WIDE.test(argument) && !/double|float/.test(format + argument);
  });
}
