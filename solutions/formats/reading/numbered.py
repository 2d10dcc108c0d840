"""The answers that follow an input in the exam's form: `#1 …`, `#2 …` and so on."""

import re

from solutions.formats.declaring.format import Format

FIRST = re.compile(r"^[^\S\n]*+#1(?!\S)", re.M)


def numbered_answers(format: Format, text: str) -> tuple[str, list[str]]:
    """What comes before them, and the answers. None, if `#` may as well mark comments."""
    start = max((match.start() for match in FIRST.finditer(text)), default=0)
    if not start or format.answer_word.match("#1"):
        return text, []
    answers: list[list[str]] = []
    for line in text[start:].lstrip().splitlines():
        words = line.split()
        if words[:1] == [f"#{len(answers) + 1}"]:
            answers.append([])
            del words[0]
        if all(map(format.answer_word.fullmatch, words)):
            answers[-1] += words
        elif any(map(str.isdigit, line)):
            return text, []
    length = format.answer_length
    if isinstance(length, int) and any(len(it) != length for it in answers):
        return text, []
    return text[:start], [" ".join(words) for words in answers]
