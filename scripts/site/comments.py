"""A program's comments, and the same program with them in Korean."""

import re
import tomllib
from collections.abc import Iterator, Mapping
from pathlib import Path

from pygments.token import Comment, String

from scripts.site.code import lexer_for

# The comments that every problem's programs have.
COMMON: dict[str, str] = tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8"))
MARKS = re.compile(r'(?s)(?:#|//|""")\s*(.*?)\s*(?:""")?\s*')


def _spans(source: str, file: str) -> Iterator[tuple[int, int]]:
    """Where the words of each comment and docstring are."""
    for start, kind, text in lexer_for(file).get_tokens_unprocessed(source):
        if kind in (Comment.Single, Comment.Multiline, String.Doc):
            if not (found := MARKS.fullmatch(text)):
                raise ValueError(f'{file}: write this comment with #, // or """: {text}')
            yield start + found.start(1), start + found.end(1)


def comments_of(source: str, file: str) -> list[str]:
    return [source[start:end] for start, end in _spans(source, file)]


def translated(source: str, file: str, korean: Mapping[str, str]) -> str:
    known = {**COMMON, **korean}
    for start, end in reversed(list(_spans(source, file))):
        if (comment := source[start:end]) not in known:
            raise LookupError(f"{file}: this comment has no Korean: {comment}")
        source = source[:start] + known[comment] + source[end:]
    return source
