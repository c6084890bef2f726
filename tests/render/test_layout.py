import pytest
from rich.cells import cell_len

from whatlogs.model.source import Source, Span
from whatlogs.render.terminal.layout import chopped, wrapped
from whatlogs.render.terminal.listing import excerpt

WRAPPED = {
    "between words": ("one two three", ["one two", "three"]),
    "between Chinese characters": ("微任务队列清空", ["微任务队", "列清空"]),
    "never before a Chinese comma": ("任务队列，清空", ["任务队", "列，清空"]),
    "inside a word that cannot fit": ("abcdefghij", ["abcdefgh", "ij"]),
    "with controls spelled out": ("a\x1b\n", ["a\\x1b\\n"]),
}


@pytest.mark.parametrize(("sentence", "expected"), WRAPPED.values(), ids=WRAPPED)
def test_prose_wraps(sentence, expected):
    assert wrapped(sentence, 8) == expected


def test_a_printed_line_keeps_its_spaces_and_marks_what_is_cut():
    assert chopped("  a  bc", 4, 2) == ["  a ", " bc"]
    assert chopped("x" * 99, 4, 2) == ["xxxx", "xxx…"]


LINES = {
    "plain": "let a = @;",
    "after Chinese": "log('你好，世界', @)",
    "after tabs": "\t\tlog(\t@)",
    "after an escape": "'\x1b[31m' @",
    "far along a long line": "值" * 500 + "@" + "y" * 500,
    "at the end of a long line": "x" * 500 + "@",
    "at the start of a long line": "@" + "值" * 500,
}


@pytest.mark.parametrize("line", LINES.values(), ids=LINES)
def test_the_caret_is_under_the_fault(line):
    start = line.index("@")
    code, caret = (text.plain for text in excerpt(Span(Source(line), start, start + 1), 80))
    assert cell_len(code[: code.index("@")]) == caret.index("^")
    assert cell_len(code) <= 80
