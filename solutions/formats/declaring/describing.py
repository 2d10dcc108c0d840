"""A format in words, for messages and for the page's table."""

from solutions.formats.declaring.fields import Choice, Field, spelled
from solutions.formats.declaring.format import Format
from solutions.formats.declaring.parts import Header, Part
from solutions.language import Text, join


def outline(format: Format) -> Text:
    shapes = [shape(part) for part in format.parts]
    return Text(join(shapes, ", then ").en, join(shapes, ", 이어서 ").ko)


def shape(part: Part) -> Text:
    names = " ".join(field.name for field in part.fields)
    if isinstance(part, Header) or (part.kind == "records" and part.rows == 1):
        return Text(f"a line with {names}", f"{names} 한 줄")
    rows, columns = spelled(part.rows), spelled(part.columns)
    if part.kind == "records":
        return Text(f"{rows} lines with {names}", f"{names} {rows}줄")
    if part.kind == "row":
        return Text(f"a line of {columns} values", f"값 {columns}개짜리 한 줄")
    entries = Text("characters", "문자") if part.packed else Text("values", "값")
    if len(part.fields) > 1:
        entries = Text(f"({names})", f"({names})")
    return Text(f"{rows} rows of {columns} {entries.en}", f"{entries.ko} {columns}개씩 {rows}줄")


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
        texts.insert(0, Text(bounds, bounds))
    return join(texts, ", ")
