import gzip

import pytest

from scripts.site.paths import DOCS
from solutions.cli.toolchains import source_text
from solutions.formats.reading.decoding import decode
from solutions.formats.reading.errors import InputError

UNICODE = [f"utf-{bits}{order}" for bits in (16, 32) for order in ("", "-le", "-be")]
UNICODE += ["utf-8", "utf-8-sig"]
BOARDS = ["2\n1 0\n0 1\n", "3 5\n#####\n#RBO#\n#####\n", "......\n" * 12, "0 1 0 0\r\n" * 5000]
KOREAN = ["예제 입력 1\n{}", "{}답: 3\n", "{}정답 3", "// 반례입니다\n{}"]


@pytest.mark.parametrize("encoding", [*UNICODE, "cp949"])
def test_a_board_reads_with_or_without_a_korean_label(encoding):
    for text in BOARDS + [label.format(board) for label in KOREAN for board in BOARDS]:
        assert decode(text.encode(encoding))[0] == text


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_western_signs_read(encoding):
    for board in BOARDS:
        for text in f"Entrée 1\n{board}", f"“input”\n{board}", board.replace(" ", "\u00a0"):
            assert decode(text.encode(encoding))[0] == text


@pytest.mark.parametrize("sign", "\u00a0\u200b\u3000×…답")
def test_one_odd_sign_does_not_make_utf_8_something_else(sign):
    for board in BOARDS:
        assert decode((board + sign).encode()) == (board + sign, [])


@pytest.mark.parametrize("encoding", [*UNICODE, "cp949"])
def test_source_code_keeps_even_one_korean_word(encoding):
    for code in "답 = 1\nprint(답)\n", "int main() {}  // 똠\n", "x = 1\n" * 5000 + "print('끝')":
        assert source_text(code.encode(encoding)) == code


def test_any_encoding_but_utf_8_is_named():
    for encoding in "utf-16", "utf-16-le", "cp949":
        [note] = decode("예제 입력\n1\n1\n".encode(encoding))[1]
        assert note.en == f"{encoding.upper()} encoding"


def test_a_binary_file_is_refused():
    picture = (DOCS / "assets/screenshot.png").read_bytes()
    for content in picture, gzip.compress(b"1\n1\n"), bytes(100), bytes(range(256)):
        with pytest.raises(InputError) as raised:
            decode(content)
        assert "not a text file" in raised.value.text.en
