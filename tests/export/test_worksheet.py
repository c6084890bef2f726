import pytest

from whatlogs.cli import main

PUZZLES = {
    "product.js": "// prints 42\nconsole.log(6 * 7)",
    "race.js": "setTimeout(() => console.log('a' + 'b'))\nsetImmediate(() => console.log('c'))",
    "page.html": "<!-- prints <i>81 -->\n<p>a</p>\n<script>console.log('<i>' + 9 * 9)</script>",
}


@pytest.fixture
def files(tmp_path):
    for name, code in PUZZLES.items():
        (tmp_path / name).write_text(code)
    return [tmp_path / name for name in PUZZLES]


@pytest.mark.parametrize("name", ["sheet.html", "sheet.md"])
def test_the_answers_are_only_in_the_key(tmp_path, files, run_export, name):
    for _ in range(2):  # an untouched sheet is replaced
        assert run_export(*files, "-o", tmp_path / name).exit_code == 0
    text = (tmp_path / name).read_text(encoding="utf-8")
    questions, key = text[text.index("Puzzle 1") :].split("Answer key")
    assert "Puzzle 3" in questions
    for hint in ("42", "81", "race.js"):
        assert (hint in questions, hint in key) == (False, True)


def test_check_confirms_the_key(tmp_path, files, run_export, capsys):
    sheet = tmp_path / "sheet.md"
    run_export(*files, "-o", sheet)

    def status():
        with pytest.raises(SystemExit) as exit:
            main(["check", str(sheet)])
        return exit.value.code or 0

    assert status() == 0, capsys.readouterr()
    sheet.write_text(sheet.read_text(encoding="utf-8").replace("text\n42\n", "text\n41\n"), encoding="utf-8")
    assert status() == 1


def test_a_trace_holds_one_puzzle(tmp_path, files, run_export):
    result = run_export(*files, "-o", tmp_path / "sheet.json")
    assert (result.exit_code, "one puzzle" in result.output, (tmp_path / "sheet.json").exists()) == (2, True, False)


def test_no_puzzle_of_the_sheet_is_overwritten(files, run_export):
    assert run_export(*files, "-o", files[-1], "--force").exit_code == 2
    assert files[-1].read_text() == PUZZLES["page.html"]


def test_one_broken_puzzle_is_named_and_nothing_is_written(tmp_path, files, run_export):
    files[1].write_text("let a; let a")
    result = run_export(*files, "-o", tmp_path / "sheet.html")
    assert (result.exit_code, "race.js:1" in result.output, (tmp_path / "sheet.html").exists()) == (1, True, False)
