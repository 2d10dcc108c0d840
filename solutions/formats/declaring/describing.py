"""A format in words, for messages and for the page's table."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from solutions.formats.declaring.fields import Choice, Field
from solutions.formats.declaring.format import Group, Layout, Part
from solutions.formats.declaring.parts import Header, OneLine, Table
from solutions.formats.declaring.sizes import Size, spelled
from solutions.language import Text, join

NOTHING = Text("", "")


class Description(NamedTuple):
    """A row of the page's table, in Markdown."""

    lines: Text
    meaning: Text
    values: Text = NOTHING


def outline(layout: Layout) -> Text:
    shapes = [_shape(part) for part in layout.parts]
    return Text(join(shapes, ", then ").en, join(shapes, ", 이어서 ").ko)


def _shape(part: Part) -> Text:
    if isinstance(part, Group):
        times, inner = spelled(part.count), outline(part)
        return Text(f"{times} times ({inner.en})", f"({inner.ko}) {times}번")
    count, content = _line_count(part), _content(part, "{}")
    if count == 1:
        return Text(f"a line with {content.en}", f"{content.ko} 한 줄")
    lines = spelled(count)
    return Text(f"{lines} lines with {content.en}", f"{content.ko} {lines}줄")


def _line_count(part: Header | Table | OneLine) -> Size:
    return part.rows if isinstance(part, Table) else 1


def _names(fields: Iterable[Field]) -> str:
    return " ".join(field.name for field in fields)


def _content(part: Header | Table | OneLine, style: str) -> Text:
    """What one line of the part holds. `style` sets the names apart."""
    if isinstance(part, OneLine):
        pieces = [Text(style.format(code), style.format(code)) for code in part.opening]
        for inner in part.parts:
            piece, count = _content(inner, style), _line_count(inner)
            times = Text(f"{spelled(count)} times {piece.en}", f"{piece.ko} {spelled(count)}묶음")
            pieces.append(piece if count == 1 else times)
        return join(pieces, ", ")
    names = style.format(_names(part.fields))
    if isinstance(part, Header) or part.kind == "records":
        return Text(names, names)
    if part.commands:
        return Text("a command", "명령")
    if part.length:
        length = style.format(part.length.name)
        return Text(f"{length}, then that many values", f"{length}, 이어서 그 개수만큼의 값")
    columns = spelled(part.columns)
    if len(part.fields) > 1:
        return Text(f"{columns} times {names}", f"{names} {columns}묶음")
    if part.packed:
        return Text(f"{columns} characters, no spaces", f"공백 없이 문자 {columns}개")
    return Text(f"{columns} values", f"값 {columns}개")


def table(layout: Layout) -> Iterator[Description]:
    for index, part in enumerate(layout.parts):
        if isinstance(part, Group):
            count = spelled(part.count)
            times = Text(f"**{count} times:**", f"**{count}번 반복:**")
            yield Description(times, part.about)
            yield from table(part)
            continue
        lines = join([_place(_line_count(part), first=not index), _content(part, "`{}`")], ": ")
        inner = part.parts if isinstance(part, OneLine) else [part]
        first, *rest = (row for it in inner for row in _rows(it))
        yield from (first._replace(lines=lines), *rest)


def _place(count: Size, first: bool) -> Text:
    if count == 1:
        return Text("First line", "첫째 줄") if first else Text("Next line", "다음 줄")
    word = Text("First", "처음") if first else Text("Next", "다음")
    return Text(f"{word.en} {spelled(count)} lines", f"{word.ko} {spelled(count)}개의 줄")


def _rows(part: Header | Table) -> Iterator[Description]:
    if isinstance(part, Header):
        yield from map(_field_row, part.fields)
    elif part.commands:
        yield Description(NOTHING, part.about)
        for code, command in part.commands.items():
            spelling = "`" + f"{code} {_names(command.fields)}".strip() + "`"
            yield Description(Text(spelling, spelling), command.about)
            yield from map(_field_row, command.fields)
    elif len(fields := list(part.every_field())) == 1:
        yield Description(NOTHING, part.about, allowed(fields[0]))
    else:
        yield Description(NOTHING, part.about)
        yield from map(_field_row, fields)


def _field_row(field: Field) -> Description:
    meaning = join([Text(field.name, field.name), field.about], ": ")
    return Description(NOTHING, meaning, allowed(field))


def conditions(layout: Layout) -> Iterator[Text]:
    yield from (constraint.about for constraint in layout.constraints)
    for group in layout.groups:
        yield from conditions(group)


def allowed(field: Field) -> Text:
    """The values of a field and what they mean, as Markdown."""
    meanings = field.meanings if isinstance(field, Choice) else field.named
    texts = [
        Text(f"`{value}`", f"`{value}`")
        if meaning.en == str(value)
        else Text(f"`{value}` {meaning.en}", f"`{value}` {meaning.ko}")
        for value, meaning in meanings.items()
    ]
    if not isinstance(field, Choice):
        bounds = f"{spelled(field.low)} ≤ {field.name} ≤ {spelled(field.high)}"
        texts[:0] = [Text(bounds, bounds), *([field.stride] if field.step > 1 else [])]
    return join(texts, ", ")
