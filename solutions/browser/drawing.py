"""The board editor's calls. Each takes the input's text and returns it with its picture."""

from typing import Any

from solutions.formats import editing
from solutions.formats.declaring.fields import Choice, Data, Field
from solutions.formats.reading.errors import InputError
from solutions.formats.reading.pastes import read_paste
from solutions.formats.reading.rewriting import rewritten
from solutions.language import Language, Text
from solutions.problems.model import Problem
from solutions.replay.encoding import Encoder, Json
from solutions.replay.frames import Step

ONE_CASE_ONLY = Text(
    "the board shows one case at a time; remove the others to draw",
    "격자에는 한 번에 케이스 하나만 그릴 수 있습니다. 나머지를 지워 주세요",
)


def sketch(problem: Problem, language: Language, text: str) -> Json:
    return _reply(problem, language, text, _read(problem, text))


def paint(
    problem: Problem,
    language: Language,
    text: str,
    brush: int,
    settings: list[Any],
    cells: list[list[int]],
) -> Json:
    data = _read(problem, text)
    for row, column in cells:
        chosen = editing.brushes(problem.format, data)[brush]
        editing.paint(problem.format, data, chosen, settings, (row, column))
    return _reply(problem, language, text, data)


def resize(problem: Problem, language: Language, text: str, name: str, value: int) -> Json:
    data = _read(problem, text)
    editing.set_number(problem.format, data, name, value)
    return _reply(problem, language, text, data)


def _read(problem: Problem, text: str) -> Data:
    # On the way to a legal board a reader passes through illegal ones, and must still see them.
    source = text if text.strip() else problem.examples[0].input
    paste = read_paste(problem.format, source, lenient=True)
    if paste.cases[1:]:
        raise InputError(ONE_CASE_ONLY)
    return paste.cases[0].data


def _reply(problem: Problem, language: Language, text: str, data: Data) -> Json:
    format, encoder = problem.format, Encoder(language, problem.rules.origin)
    text = rewritten(format, text, data) if text.strip() else format.write(data)
    try:
        read_paste(format, text)
        fault = ""
    except InputError as error:
        fault = error.text.into(language)
    frame = encoder.frame(editing.scene(format, data), Step(Text("", "")))
    brushes = [
        {
            "label": brush.label.into(language),
            "stamp": encoder.stamp(
                editing.stamp_of(brush.table, brush.entry) if brush.entry else None
            ),
            "erases": brush.erases(data),
            "settings": [
                _control(brush.table.fields[index], brush.entry[index], data, language)
                for index in brush.settings
                if brush.entry
            ],
        }
        for brush in editing.brushes(format, data)
    ]
    numbers = [_control(n, data[n.name], data, language) for n in editing.settable_numbers(format)]
    chunk = encoder.chunk([frame], "done")
    return {"text": text, "fault": fault, "chunk": chunk, "brushes": brushes, "numbers": numbers}


def _control(field: Field, value: Any, data: Data, language: Language) -> Json:
    control = {"name": field.name, "label": field.about.into(language), "value": value}
    if isinstance(field, Choice):
        return control | {
            "choices": [[v, text.into(language)] for v, text in field.meanings.items()]
        }
    return control | {"low": field.values(data).start, "high": field.values(data).stop - 1}
