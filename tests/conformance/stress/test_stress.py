"""The inputs that make.py writes, at and past the limits."""

import json
import runpy
from pathlib import Path

import pytest
from typer.testing import CliRunner

from whatlogs.cli.app import app

HERE = Path(__file__).parent
EXPECTED = json.loads((HERE / "expected.json").read_text("utf-8"))


@pytest.fixture(scope="module")
def inputs():
    return runpy.run_path(str(HERE / "make.py"))["inputs"]()


@pytest.mark.parametrize(("name", "expected"), EXPECTED.items(), ids=EXPECTED)
def test_stress_input(name, expected, inputs, tmp_path):
    path = tmp_path / name
    path.write_bytes(inputs[name])
    answer = json.loads(CliRunner().invoke(app, ["solve", str(path), "--runtime", "node", "--json"]).stdout)
    path.unlink()
    if expected["expect"] == "refusal":
        # V8's own RangeError is as good as a refusal.
        assert [outcome["uncaught"] for outcome in answer["outcomes"]] in ([], [["RangeError: Invalid string length"]])
        assert "whatlogs failed" not in (answer["message"] or "")
        return
    outcome, endless = answer["outcomes"][0], expected["expect"] == "endless"
    assert outcome["endless"] == endless
    assert outcome["lines"][: len(expected["lines"]) if endless else None] == expected["lines"]
