"""Fits a program's classes for the host, by their constant pools: chapter 4.4 of the JVM's spec."""

import re
import struct
from collections.abc import Iterator

HOST = "gridbook/Host"
# The host has members of the same names and types.
REDIRECTED = ("java/lang/System.exit", "java/io/FileDescriptor.in", "java/io/FileDescriptor.out")

# What could change a JVM for the runs that follow, or get at the host's own streams.
NOT_SHAREABLE = re.compile(
    r"""
    (javax|jdk|sun|com/sun)/
    | java/(?!(lang|util|io|nio|math|text|time)/|awt/Point\.)
    | java/lang/(reflect/(?!Array\.)|management/|foreign/|Process|ClassLoader\.|IO\.)
    | java/lang/Class\.forName | java/lang/invoke/MethodHandles\.
    | java/lang/Runtime\.(exec|addShutdownHook|load)
    | java/lang/System\.(.etProperties|(set|clear)Property|setSecurityManager|getLogger)
    | java/lang/System\.(console|inheritedChannel|load)
    | java/io/FileDescriptor\.err | java/util/(logging|prefs)/
    | .*\.(setDefault(UncaughtExceptionHandler)?|deleteOnExit)$
    """,
    re.X,
)
DEVICES = ("/dev/", "/proc/")

POOL_START = 10  # after the magic number, the version and the pool's count
UTF8, LONG, DOUBLE, CLASS, STRING = 1, 5, 6, 7, 8
MEMBERS = (9, 10, 11)  # a field, a method, an interface's method
SIZES = {LONG: 8, DOUBLE: 8, CLASS: 2, STRING: 2, 15: 3, 16: 2, 19: 2, 20: 2}  # the others take 4


class ClassFile:
    def __init__(self, content: bytes) -> None:
        self._content = content
        self._count = self._number(POOL_START - 2)
        self._offsets: dict[int, int] = {}  # of each entry's body, which follows its tag
        index, end = 1, POOL_START
        while index < self._count:
            tag, self._offsets[index] = content[end], end + 1
            end += 1 + (2 + self._number(end + 1) if tag == UTF8 else SIZES.get(tag, 4))
            index += 2 if tag in (LONG, DOUBLE) else 1
        self._pool_end = end

    def can_share_a_jvm(self) -> bool:
        strings = (self._text(self._follow(offset)) for offset in self._entries(STRING))
        members = map(self._member, self._entries(*MEMBERS))
        names_a_device = any(text.startswith(DEVICES) for text in strings)
        return not names_a_device and not any(map(NOT_SHAREABLE.match, members))

    def redirected(self) -> bytes:
        """With the host added to the pool, as the owner of the members that it stands in for."""
        content = bytearray(self._content)
        name, host = self._count, self._count + 1
        for offset in self._entries(*MEMBERS):
            if self._member(offset) in REDIRECTED:
                struct.pack_into(">H", content, offset, host)
        struct.pack_into(">H", content, POOL_START - 2, self._count + 2)
        added = struct.pack(f">BH{len(HOST)}sBH", UTF8, len(HOST), HOST.encode(), CLASS, name)
        return bytes(content[: self._pool_end] + added + content[self._pool_end :])

    def _entries(self, *tags: int) -> Iterator[int]:
        return (offset for offset in self._offsets.values() if self._content[offset - 1] in tags)

    def _member(self, offset: int) -> str:
        owner, name_and_type = self._follow(offset), self._follow(offset + 2)
        return f"{self._text(self._follow(owner))}.{self._text(self._follow(name_and_type))}"

    def _follow(self, offset: int) -> int:
        return self._offsets[self._number(offset)]

    def _text(self, offset: int) -> str:
        return self._content[offset + 2 : offset + 2 + self._number(offset)].decode("latin-1")

    def _number(self, offset: int) -> int:
        return int.from_bytes(self._content[offset : offset + 2])
