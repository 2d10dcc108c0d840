"""Put an edited case back into the text that it was read from."""

from contextlib import suppress

from solutions.formats.declaring.fields import Data
from solutions.formats.declaring.format import Format
from solutions.formats.reading.errors import InputError
from solutions.formats.reading.labels import ARROW, LABEL, LATER_LABEL
from solutions.formats.reading.pastes import read_paste, split_text
from solutions.formats.reading.tidying import FENCE, LINE_END, TRAILING_COMMENT


def rewritten(format: Format, text: str, data: Data) -> str:
    """A text of one case, with `data` in place of that case's lines and the rest as it was."""
    splitter = split_text(format, text, lenient=True)
    [reading], [posted] = splitter.readings, splitter.posted_answers()
    if reading.data == data:
        return text
    ends = list(LINE_END.finditer(text))
    starts, stops = [0, *(end.end() for end in ends)], [*(end.start() for end in ends), len(text)]
    first, last = (splitter.lines[index].number - 1 for index in (reading.start, reading.end - 1))
    before, after = text[: starts[first]], text[stops[last] :]
    heading = _heading(text[starts[first] : stops[first]])
    tail = _tail(text[starts[last] : stops[last]], format)
    case = format.write(data).removesuffix("\n")
    answer = "" if posted is None else f"\nanswer: {posted}"
    # What stood around the old case may read differently around the new one.
    for new in (before + heading + case + tail + after, before + case + answer + after):
        with suppress(InputError):
            cases = read_paste(format, new, lenient=True).cases
            if [(it.data, it.posted_answer) for it in cases] == [(data, posted)]:
                return new
    return f"{before}{case}{answer}\n" if answer else case + "\n"


def _heading(line: str) -> str:
    """What stands before the values on the case's first line."""
    if label := LABEL.match(line):
        return line[: label.start("rest")] + "\n" if label["colon"] else ""
    fence = FENCE.match(line)
    return fence[0] + "\n" if fence else ""


def _tail(line: str, format: Format) -> str:
    """What stands after the values on its last line."""
    marks = [LATER_LABEL, ARROW, FENCE, *([] if "#" in format.symbols else [TRAILING_COMMENT])]
    places = [found.start() for mark in marks if (found := mark.search(line, 1))]
    return line[len(line[: min(places)].rstrip()) :] if places else ""
