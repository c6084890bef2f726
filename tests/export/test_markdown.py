import json
from pathlib import Path

import pytest
from markdown_it import MarkdownIt

from whatlogs.cli import main

LIBRARY = Path(__file__).parents[2] / "puzzles"
PUZZLES = sorted(path for path in LIBRARY.glob("*/*") if path.suffix in (".js", ".mjs", ".html"))


@pytest.fixture
def check(capsys):
    """The statuses of a note's claims. It must draw no warning."""

    def report(path, form):
        with pytest.raises(SystemExit) as exit:
            main(["check", "--format", form, str(path)])
        assert not exit.value.code
        return capsys.readouterr().out

    def run(path):
        statuses = [result["status"] for result in json.loads(report(path, "json"))["results"]]
        assert "racy" not in statuses or "::warning" not in report(path, "github")
        return statuses

    return run


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize("puzzle", PUZZLES, ids=lambda path: f"{path.parent.name}/{path.name}")
def test_every_puzzle_of_the_library_passes_check(export, check, packages, puzzle, language):
    if puzzle.parent.name == "frameworks":
        packages()
    note = export(puzzle.read_text(encoding="utf-8"), ".md", "--lang", language, name=puzzle.name)
    text = note.read_text(encoding="utf-8")
    assert "// Output" not in text
    orders = text.count("```text")
    assert check(note) in ([["ok"] * orders, ["racy"] * orders] if orders > 1 else [["ok"]])


def test_check_notices_when_the_code_is_changed(export):
    note = export("setTimeout(() => console.log('a'));\nPromise.resolve().then(() => console.log('b'));", ".md")
    text = note.read_text(encoding="utf-8")
    note.write_text(text.replace("setTimeout(()", "queueMicrotask(()"), encoding="utf-8")
    with pytest.raises(SystemExit, match="1"):
        main(["check", str(note)])


def test_a_page_a_prelude_and_clicks_are_kept(tmp_path, export, check):
    (tmp_path / "page.html").write_text("<button id=a>A</button><button id=b>B</button>")
    (tmp_path / "prelude.js").write_text("function later(f) { setTimeout(f); }")
    code = "// @click #a\nlater(() => console.log('x'));\ndocument.onclick = e => console.log(e.target.id);"
    note = export(code, ".md", "--page", tmp_path / "page.html", "--prelude", tmp_path / "prelude.js", "--click", "#b")
    assert "```text\nx\nb\n```" in note.read_text(encoding="utf-8")
    assert check(note) == ["unclaimed", "ok"]


def test_the_runtime_is_kept(export, check):
    code = "setImmediate(() => queueMicrotask(() => console.log('a')));\nsetImmediate(() => console.log('b'));"
    note = export(code.replace("queueMicrotask", "process.nextTick"), ".md", "-r", "node10")
    assert "```text\nb\na\n```" in note.read_text(encoding="utf-8")
    assert check(note) == ["ok"]


@pytest.mark.parametrize("language", ["en", "zh"])
def test_a_shortened_output_is_not_called_wrong(export, check, language):
    note = export("for (let i = 0; i < 500; i++) setTimeout(() => console.log('n' + i));", ".md", "--lang", language)
    assert "n499\n" not in note.read_text(encoding="utf-8")
    assert check(note) in (["unchecked"], ["unclaimed"])


@pytest.mark.parametrize("text", ["```", "a ` b `` c", "a <img>", "[a](b) *c* ~~d~~", "<!-- a", "# a | b", "&lt;"])
def test_markdown_in_a_puzzle_stays_text(export, check, text):
    code = f"/*\n````\n*/\nsetTimeout(() => console.log({text!r}));\nconsole.log('first');\nconsole.log('second');"
    note = export(code, ".md")
    blocks = MarkdownIt("commonmark").enable(["strikethrough", "table"]).parse(note.read_text(encoding="utf-8"))
    inline = [token for block in blocks for token in block.children or ()]
    assert [block.content for block in blocks if block.type == "fence"] == [f"{code}\n", f"first\nsecond\n{text}\n"]
    assert {token.type for token in inline} == {"text", "code_inline", "strong_open", "strong_close"}
    assert text in [token.content for token in inline if token.type == "code_inline"]
    assert any(f'‹setTimeout "{text}"›' in token.content for token in inline)
    assert check(note) == ["ok"]
