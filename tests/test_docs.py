"""The examples in the READMEs and docs/. `whatlogs check` covers their JavaScript, and this covers the rest."""

import html
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PAGES = sorted([*ROOT.glob("README*.md"), *ROOT.glob("docs/*.md"), ROOT / "puzzles" / "README.md"])


def fences(language):
    return [
        pytest.param(body, id=f"{page.name}-{index}")
        for page in PAGES
        for index, body in enumerate(re.findall(rf"(?ms)^```{language}\n(.*?)^```$", page.read_text("utf-8")))
    ]


@pytest.fixture
def whatlogs(monkeypatch):
    monkeypatch.setenv("LC_ALL", "C")
    monkeypatch.delenv("FORCE_COLOR", raising=False)

    def run(*arguments, typed=None):
        command = [sys.executable, "-m", "whatlogs", *arguments]
        return subprocess.run(command, cwd=ROOT, input=typed, capture_output=True, encoding="utf-8").stdout

    return run


@pytest.mark.parametrize("transcript", fences("console"))
def test_a_transcript_is_what_the_command_prints(whatlogs, transcript):
    command, _, output = transcript.partition("\n")
    match shlex.split(command):
        case ["$", "echo", typed, "|", "whatlogs", *arguments]:
            assert whatlogs(*arguments, typed=typed + "\n").rstrip().endswith(output.rstrip().removeprefix("⋮"))
        case ["$", "whatlogs", *arguments]:
            assert whatlogs(*arguments) == output
        case _:
            pytest.fail(f"cannot run {command}")


@pytest.mark.parametrize("program", fences("python"))
def test_a_python_example_runs(program):
    assert "assert " in program
    assert subprocess.run([sys.executable, "-c", program]).returncode == 0


@pytest.mark.parametrize("language", ["en", "zh"])
def test_the_picture_is_today_s_trace(whatlogs, language):
    picture = (ROOT / "docs" / f"trace-{language}.svg").read_text("utf-8")
    title, *texts = map(html.unescape, re.findall(r"<text[^>]*>([^<]*)<", picture))
    trace = whatlogs(title.split()[-1], "--lang", language)
    assert "".join("".join(texts).split()) == "".join(trace.split()), "run scripts/draw_trace.py"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!https?:|#)([^)#\s]+)", page.read_text("utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []
