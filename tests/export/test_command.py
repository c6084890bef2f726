import pytest

from whatlogs.notes.checking import check_file

CODE = "console.log('a')"
EXTENSIONS = (".html", ".md", ".json")

FAILURES = {
    "an unknown extension": (CODE, "out.pdf", 2, "out.pdf: The name must end in .html"),
    "a missing folder": (CODE, "nowhere/out.md", 2, "out.md: The file cannot be written: No such file"),
    "no answer": ("new Worker('a.js')", "out.md", 1, "Worker"),
    "a syntax error": ("let a; let a", "out.html", 1, "puzzle.js:1"),
    "an empty puzzle": ("", "out.json", 1, "puzzle.js"),
}


@pytest.mark.parametrize(("code", "name", "status", "message"), FAILURES.values(), ids=FAILURES)
def test_a_failure_is_explained_and_writes_nothing(tmp_path, run_export, code, name, status, message):
    (tmp_path / "puzzle.js").write_text(code)
    result = run_export(tmp_path / "puzzle.js", "-o", tmp_path / name)
    assert (result.exit_code, message in result.output) == (status, True), result.output
    assert [path.name for path in tmp_path.iterdir()] == ["puzzle.js"]


def test_a_folder_is_refused(tmp_path, run_export):
    (tmp_path / "out.md").mkdir()
    assert "folder" in run_export("-", "-o", tmp_path / "out.md", "--force").output


@pytest.mark.parametrize("role", [(), ("-", "--page")])
def test_not_even_force_overwrites_an_input(tmp_path, run_export, role):
    puzzle, text = tmp_path / "puzzle.html", f"<script>{CODE}</script>"
    puzzle.write_text(text)
    (tmp_path / "alias.html").hardlink_to(puzzle)
    assert run_export(*role, puzzle, "-o", tmp_path / "alias.html", "--force").exit_code == 2
    assert puzzle.read_text() == text


@pytest.mark.parametrize("extension", EXTENSIONS)
def test_an_untouched_export_is_replaced(export, extension):
    export(CODE, extension)
    assert "second version" in export("console.log('second version')", extension).read_text(encoding="utf-8")


@pytest.mark.parametrize("keeps_export", [True, False], ids=["an export with notes added", "notes"])
def test_notes_are_replaced_only_by_force(tmp_path, export, run_export, keeps_export):
    target = export(CODE, ".md")
    original = target.read_bytes()
    notes = original * keeps_export + b"My own notes\n"
    target.write_bytes(notes)
    refused = run_export(tmp_path / "puzzle.js", "-o", target)
    assert (refused.exit_code, "--force" in refused.output, target.read_bytes()) == (2, True, notes)
    assert export(CODE, ".md", "--force").read_bytes() == original


@pytest.mark.parametrize("extension", EXTENSIONS)
def test_an_export_names_no_folder(tmp_path, export, extension):
    assert tmp_path.name not in export(CODE, extension).read_text(encoding="utf-8")


@pytest.mark.parametrize("extension", [".html", ".md"])
def test_a_paste_keeps_its_page_and_click_but_not_its_answer(export, extension):
    paste = "<p id=target>a</p>\ntarget.onclick = () => console.log(6 * 7)\n// @click p\n// Output:\n// stale"
    text = export(paste, extension, name="paste.txt").read_text(encoding="utf-8")
    assert ("p id=target" in text, "42" in text, "stale" in text) == (True, True, False)


def test_a_step_says_once_that_a_job_starts(export):
    assert '"the script starts"' in export(CODE, ".html").read_text(encoding="utf-8")


def test_check_passes_over_an_exported_page(export):
    page = export(f"// @runtime node\n{CODE}", ".html")
    assert check_file(str(page)).verdicts == []
