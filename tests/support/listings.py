"""Reads a built page's programs back, sharing no code with what put them there."""

import ast
import html
import re

LISTING = re.compile(r'data-file="([^"]+)".*?<code[^>]*>(.*?)</code>', re.S)
PYTHON_COMMENT = re.compile(r'(?s)""".*?"""|(?<!\S)# [^\n]*')
BRACED_COMMENT = re.compile(r"// .*")


def listings(page):
    return {name: html.unescape(re.sub("<[^>]*>", "", it)) for name, it in LISTING.findall(page)}


def assert_is_the_file(shown, path, language):
    """On a Korean page every comment is Korean, and nothing else differs."""
    source = path.read_text("utf-8")
    if language != "ko":
        assert shown == source
        return
    comment = PYTHON_COMMENT if path.suffix == ".py" else BRACED_COMMENT
    assert comment.sub("¶", shown) == comment.sub("¶", source), path
    assert [it for it in comment.findall(shown) if not re.search("[가-힣]", it)] == [], path
    if path.suffix == ".py":
        ast.parse(shown)
