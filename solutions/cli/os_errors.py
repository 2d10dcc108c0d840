"""The system's reason for a failure, which Python gives in English only."""

import errno
import sys

from solutions.language import Text

KOREAN = {
    errno.ENOENT: "그런 파일이나 폴더가 없습니다",
    errno.EISDIR: "파일이 아니라 폴더입니다",
    errno.ENOTDIR: "폴더가 아닙니다",
    errno.EEXIST: "같은 이름의 파일이 있습니다",
    errno.EACCES: "권한이 없습니다",
    errno.ENOSPC: "디스크가 가득 찼습니다",
    errno.EADDRINUSE: "이미 사용 중인 포트입니다",
}


def reason(error: OSError) -> Text:
    english = error.strerror or str(error)
    return Text(english, KOREAN.get(error.errno or 0, english))


def is_closed_pipe(error: OSError) -> bool:
    """Windows reports a write to one as an invalid argument."""
    invalid_write = error.errno == errno.EINVAL and error.filename is None
    return isinstance(error, BrokenPipeError) or (sys.platform == "win32" and invalid_write)
