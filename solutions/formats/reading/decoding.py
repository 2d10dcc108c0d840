"""From a file's bytes to text, however an editor or a shell saved it."""

import codecs
from contextlib import suppress

from solutions.formats.reading.errors import InputError
from solutions.language import Text

MOST_BYTES = 4_000_000
# UTF-32's mark begins with UTF-16's, so it is tried first.
MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def check_size(size: int) -> None:
    if size > MOST_BYTES:
        raise InputError(
            Text("the input is past the size limit of 4 MB", "입력이 크기 제한인 4 MB를 넘습니다")
        )


def decode(content: bytes) -> tuple[str, list[Text]]:
    """The text, and a word on its encoding unless that is UTF-8."""
    check_size(len(content))
    for encoding in _candidates(content):
        with suppress(UnicodeDecodeError):
            text = content.decode(encoding)
            if "\0" not in text:
                name = encoding.upper()
                return text, [] if name == "UTF-8" else [Text(f"{name} encoding", f"{name} 인코딩")]
    raise InputError(
        Text(
            "this is not a text file in UTF-8, UTF-16 or CP949; save it as plain text",
            "UTF-8, UTF-16, CP949 텍스트 파일이 아닙니다. 일반 텍스트로 저장해 주세요",
        )
    )


def _candidates(content: bytes) -> list[str]:
    for mark, encoding in MARKS:
        if content.startswith(mark):
            return [encoding]
    if content.count(0) * 4 > len(content):  # digits in UTF-16 have a zero in every other byte
        return ["utf-16-le" if content[1::2].count(0) > content[::2].count(0) else "utf-16-be"]
    return ["utf-8", "cp949", "cp1252"]
