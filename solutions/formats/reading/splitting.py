"""Tell the cases of a paste from what stands between them."""

from collections.abc import Sequence

from solutions.formats.declaring.fields import INTEGER
from solutions.formats.declaring.format import Format
from solutions.formats.declaring.parts import Header
from solutions.formats.declaring.sizes import evaluate
from solutions.formats.reading.cases import Failure, Reading, attempt, could_be_a_row
from solutions.formats.reading.errors import InputError
from solutions.formats.reading.labels import TITLE
from solutions.formats.reading.lines import ONE_LINE, SourceLine, left_over
from solutions.language import Text, join

MOST_CASES = 100
TOO_MANY_CASES = Text(
    f"the input is past the size limit of {MOST_CASES} cases",
    f"케이스는 한 번에 {MOST_CASES}개까지만 넣을 수 있습니다",
)
IF_AN_ANSWER = Text(
    "If that is the answer, write “answer:” before it", "이 줄이 답이라면 앞에 “답:”을 붙이세요"
)


class Splitter:
    def __init__(self, format: Format, lines: Sequence[SourceLine], lenient: bool) -> None:
        self.format = format
        self.lines = lines
        self.lenient = lenient
        self.position = 0
        self.readings: list[Reading] = []
        self.tidied: list[Text] = []
        # By the number of cases before them. Beside an answer, "output" is a wrong program's.
        self.posted: dict[str, dict[int, str]] = {"output": {}, "answer": {}, "wrong": {}}
        self.looked_ahead: dict[int, Reading | Failure] = {}

    def split(self) -> Failure | None:
        """Read on to the end, or to what is wrong."""
        skipped = []
        while self.position < len(self.lines):
            line = self.lines[self.position]
            if line.kind == "data":
                if failure := self._read_data():
                    return failure
            elif line.kind == "words" and self._may_be_answered() and (words := self._take_words()):
                self.posted["answer"][len(self.readings)] = " ".join(words)
            else:
                self.position += 1
                if line.kind == "words":
                    skipped.append(line.number)
                elif line.kind != "break":
                    self._read_posted_answer(line)
        if skipped:
            shown = ", ".join(map(str, skipped[:5])) + ("…" if skipped[5:] else "")
            text = Text(f"other text (line {shown})", f"입력이 아닌 글({shown}번째 줄)")
            self.tidied.append(text)
        return None

    def posted_answers(self) -> list[str | None]:
        """One for each case."""
        posted = self.posted["output"] | self.posted["answer"]
        first = 0 if 0 in posted and len(self.readings) not in posted else 1
        return [posted.get(first + place) for place in range(len(self.readings))]

    def case_at(self, start: int) -> Reading | Failure:
        found = self.looked_ahead.get(start) or attempt(
            self.format, self.lines, start, self.lenient
        )
        self.looked_ahead = {start: found}
        if isinstance(found, Failure):
            return found
        # Or a stray pair of numbers could pass for a whole 1 × 1 board.
        if self.readings and ONE_LINE in found.tidied and ONE_LINE not in self.tidied:
            return Failure(left_over(self.lines[start]), start, start + 1)
        return found

    def _read_data(self) -> Failure | None:
        found = self.case_at(self.position)
        if isinstance(found, Failure):
            return self._read_other_than_a_case(found)
        if len(self.readings) == MOST_CASES:
            return Failure(InputError(TOO_MANY_CASES), self.position, found.end, found.end)
        self.readings.append(found)
        self.tidied += found.tidied
        self.position = found.end
        return None

    def _read_other_than_a_case(self, failure: Failure) -> Failure | None:
        """Take the lines for an answer if all then fits. If not, blame the likeliest reading."""
        start = self.position
        if self._may_be_answered() and not self._is_row(start):
            words = self._take_words()
            if len(words) >= (self._answer_length() or 1):
                ahead = self._failure_ahead()
                if ahead is None:
                    self.posted["answer"][len(self.readings)] = " ".join(words)
                    return None
                failure = self._likelier(failure, ahead)
        return self._explained(failure)

    def _likelier(self, here: Failure, ahead: Failure) -> Failure:
        """Whether a broken case starts here, or after an answer."""
        if self._answer_length() is None and ahead.end == ahead.start + 1:
            return here  # any line may pass for such an answer, so it takes more than a header
        return max(here, ahead, key=lambda it: (it.fitted, -self._misfit(self.lines[it.start])))

    def _failure_ahead(self) -> Failure | None:
        """Of the case that should come next, if one should."""
        for index in range(self.position, len(self.lines)):
            if (kind := self.lines[index].kind) != "words":
                found = self.case_at(index) if kind == "data" else None
                return found if isinstance(found, Failure) else None
        return None

    def _explained(self, failure: Failure) -> Failure:
        """The fault may be that the case began a line earlier, or that there is no case here."""
        if mistyped := self._mistyped_first_line(failure):
            return mistyped
        if not self.readings or failure.is_whole:
            return failure
        line, before = self.lines[failure.start], self.lines[failure.start - 1]
        adjoins = before.kind == "data" and before.number + 1 >= line.number
        all_rows = self._is_row(failure.start) and self._is_row(failure.end - 1)
        is_surplus = all_rows and (adjoins or failure.end == failure.start + 1)
        goes_on = any(it.kind == "data" for it in self.lines[failure.start + 1 : failure.start + 2])
        if not is_surplus and (not self._misfit(line) or (goes_on and not adjoins)):
            return failure
        text = left_over(line).text
        if is_surplus and len(line.text.split()) <= (self._answer_length() or 1):
            text = join([text, IF_AN_ANSWER])
        return failure._replace(error=InputError(text))

    def _mistyped_first_line(self, failure: Failure) -> Failure | None:
        """A first line with a word in place of a value was skipped as a remark."""
        start = failure.start - 1
        if (
            start < 0
            or self.lines[start].kind != "words"
            or TITLE.fullmatch(self.lines[start].text)
        ):
            return None
        tokens = self.lines[start].text.split()
        foreign = [token for token in tokens if not token.lstrip("-").isdigit()]
        if foreign[1:] or (foreign == tokens and failure.fitted):
            return None
        found = self.case_at(start)
        return found if isinstance(found, Failure) and found.fitted else None

    def _is_row(self, index: int) -> bool:
        """What could be one row too many must not pass for an answer."""
        return could_be_a_row(self.format, self.readings[-1].data, self.lines[index])

    def _misfit(self, line: SourceLine) -> int:
        """By how many values the line misses being a header."""
        first = self.format.parts[0]
        return abs(len(line.text.split()) - len(first.fields)) if isinstance(first, Header) else 0

    def _may_be_answered(self) -> bool:
        return bool(self.readings) and len(self.readings) not in self.posted["answer"]

    def _answer_length(self) -> int | None:
        length = self.format.answer_length
        if isinstance(length, str):
            return evaluate(length, self.readings[-1].data) if self.readings else None
        return length

    def _read_posted_answer(self, label: SourceLine) -> None:
        words = label.text.split()
        if label.may_be_index and not self._case_begins():
            words = self._take_words() or words
        words += self._take_words(len(words))
        if words or self.format.answer_length is None:  # only then may it be empty
            self.posted[label.kind].setdefault(len(self.readings), " ".join(words))

    def _case_begins(self) -> bool:
        """Whether a case starts here, even a broken one."""
        found = self.case_at(self.position)
        if isinstance(found, Reading) or found.fitted > self.position + 1:
            return True
        # The lines of an answer are alike, where a header is followed by something else.
        pair = [it for it in self.lines[self.position : self.position + 2] if it.kind == "data"]
        return bool(found.fitted) and len({len(it.text.split()) for it in pair}) > 1

    def _take_words(self, taken: int = 0) -> list[str]:
        """The rest of an answer, whose label had `taken` words on its own line."""
        length, width = self._answer_length(), taken
        words: list[str] = []
        while self.position < len(self.lines):
            line = self.lines[self.position]
            more = line.text.split()
            if (
                line.kind not in ("data", "words")
                or not self._continues_answer(more, width)
                or (self._case_begins() if length is None else taken + len(more) > length)
            ):
                break
            words += more
            taken, width = taken + len(more), len(more)
            self.position += 1
        return words

    def _continues_answer(self, words: list[str], width: int) -> bool:
        """A long answer's lines of numbers are equally wide, but for one number that closes it."""
        if not all(map(self.format.answer_word.fullmatch, words)):
            return False
        is_short = isinstance(self.format.answer_length, int)
        return is_short or not width or len(words) in (width, 1) or not INTEGER.fullmatch(words[0])
