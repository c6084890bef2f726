from types import SimpleNamespace

import pytest

from whatlogs.cli import main


@pytest.fixture
def run_export(capsys):
    def run(*arguments):
        with pytest.raises(SystemExit) as exit:
            main(["export", "--lang", "en", *map(str, arguments)])
        return SimpleNamespace(exit_code=exit.value.code or 0, output="".join(capsys.readouterr()))

    return run


@pytest.fixture
def export(tmp_path, run_export):
    """Exports code, and gives the path of the new file."""

    def run(code, extension, *options, name="puzzle.js"):
        puzzle, target = tmp_path / name, tmp_path / f"exported{extension}"
        puzzle.write_text(code, encoding="utf-8")
        result = run_export(puzzle, "-o", target, *options)
        assert result.exit_code == 0, result.output
        return target

    return run
