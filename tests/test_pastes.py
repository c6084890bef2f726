import pytest

from whatlogs import solve

CODE = "setTimeout(() => console.log('b'));\nconsole.log('a');"
PAGE = "<p id=x>a</p>"
IN_PAGE = "setTimeout(() => console.log('b'));\nconsole.log(document.getElementById('x').textContent);"

PASTES = {
    "a fence": f"```js\n{CODE}\n```",
    "an unclosed fence": f"```js\n{CODE}",
    "a fence in prose, with its answer": f"What does it print?\n\n```js\n{CODE}\n```\n\nAnswer:\n\n```\na\nb\n```",
    "a question first": f"下面代码输出什么？\n{CODE}",
    "a button's label": f"{CODE}\n复制代码",
    "the output after it": f"{CODE}\n\nOutput:\na\nb",
    "line numbers": "1 setTimeout(() => console.log('b'));\n2\n3 console.log('a');",
    "markup, then code": f"{PAGE}\n\n{IN_PAGE}",
    "markup, then code that ends in a directive": f"{PAGE}\n{IN_PAGE}\n// @click p",
    "markup and code in two fences": f"```html\n{PAGE}\n```\nand\n```js\n{IN_PAGE}\n```",
}


@pytest.mark.parametrize("paste", PASTES.values(), ids=PASTES)
def test_a_paste_gives_the_same_answer_as_its_code(paste):
    assert [(outcome.lines, outcome.uncaught) for outcome in solve(paste).outcomes] == [(["a", "b"], [])]


def test_fences_hold_a_page_even_in_a_program_file():
    assert solve(PASTES["markup and code in two fences"], path="a.js").outcomes[0].lines == ["a", "b"]


def test_what_is_left_out_is_said():
    assert "left out" in solve(f"{CODE}\n复制代码").remarks[0]


def test_a_program_file_is_run_as_it_stands():
    assert "复制代码 is not defined" in solve(f"{CODE}\n复制代码", path="a.js").outcomes[0].uncaught[0]


def test_broken_code_is_not_cut_down_to_what_works():
    assert "Replace （" in solve(f"{CODE}\nconsole.log（1）").message


def test_a_note_with_several_snippets_points_to_check():
    assert "whatlogs check" in solve(f"```js\n{CODE}\n```\n" * 2, path="a.md").message
