import pytest
import typer
from typer.testing import CliRunner

from whatlogs.cli.export import export as command

app = typer.Typer()
app.command()(command)


@pytest.fixture
def run_export():
    return lambda *arguments: CliRunner().invoke(app, ["--lang", "en", *map(str, arguments)], catch_exceptions=False)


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
