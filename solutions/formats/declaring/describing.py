"""A format's outline, for messages."""

from collections.abc import Iterable

from solutions.formats.declaring.fields import Field
from solutions.formats.declaring.format import Group, Layout, Part
from solutions.formats.declaring.parts import Header, OneLine, Table
from solutions.formats.declaring.sizes import Size, spelled
from solutions.language import Text, join


def outline(layout: Layout) -> Text:
    shapes = [_shape(part) for part in layout.parts]
    return Text(join(shapes, ", then ").en, join(shapes, ", 이어서 ").ko)


def _shape(part: Part) -> Text:
    if isinstance(part, Group):
        times, inner = spelled(part.count), outline(part)
        return Text(f"{times} times ({inner.en})", f"({inner.ko}) {times}번")
    count, content = _line_count(part), _content(part)
    if count == 1:
        return Text(f"a line with {content.en}", f"{content.ko} 한 줄")
    lines = spelled(count)
    return Text(f"{lines} lines with {content.en}", f"{content.ko} {lines}줄")


def _line_count(part: Header | Table | OneLine) -> Size:
    return part.rows if isinstance(part, Table) else 1


def _names(fields: Iterable[Field]) -> str:
    return " ".join(field.name for field in fields)


def _content(part: Header | Table | OneLine) -> Text:
    """What one line of the part holds."""
    if isinstance(part, OneLine):
        pieces = [Text(code, code) for code in part.opening]
        for inner in part.parts:
            piece, count = _content(inner), _line_count(inner)
            times = Text(f"{spelled(count)} times {piece.en}", f"{piece.ko} {spelled(count)}묶음")
            pieces.append(piece if count == 1 else times)
        return join(pieces, ", ")
    names = _names(part.fields)
    if isinstance(part, Header) or part.kind == "records":
        return Text(names, names)
    if part.commands:
        return Text("a command", "명령")
    if part.length:
        length = part.length.name
        return Text(f"{length}, then that many values", f"{length}, 이어서 그 개수만큼의 값")
    columns = spelled(part.columns)
    if len(part.fields) > 1:
        return Text(f"{columns} times {names}", f"{names} {columns}묶음")
    if part.packed:
        return Text(f"{columns} characters, no spaces", f"공백 없이 문자 {columns}개")
    return Text(f"{columns} values", f"값 {columns}개")
