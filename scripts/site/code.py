"""Code as the pages show it. All of it is pulled from the tested files."""

from functools import cache
from html import escape

from pygments import highlight
from pygments.formatters.html import HtmlFormatter
from pygments.lexer import Lexer
from pygments.lexers import get_lexer_by_name

LEXERS = {"py": "python", "java": "java", "cpp": "cpp"}


@cache
def lexer_for(file: str) -> Lexer:
    return get_lexer_by_name(LEXERS[file.rpartition(".")[2]], stripnl=False)


def spans(source: str, file: str) -> str:
    """No span crosses the end of a line."""
    return highlight(source, lexer_for(file), HtmlFormatter(nowrap=True))


def highlighted(source: str, file: str, whole: bool = False) -> str:
    """The markup that Material styles and gives a copy button."""
    marker = f' data-file="{escape(file)}"' if whole else ""
    return (
        f'<div class="highlight"{marker}><span class="filename">{escape(file)}</span>'
        f'<pre><span></span><code tabindex="0">{spans(source, file)}</code></pre></div>'
    )
