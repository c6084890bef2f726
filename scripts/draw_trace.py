"""Draws the pictures in the READMEs from real runs: `python scripts/draw_trace.py`."""

import html
import io
import os
import re
import subprocess
import sys
from itertools import accumulate
from pathlib import Path

from rich.cells import cell_len
from rich.console import Console
from rich.text import Text

ROOT = Path(__file__).parents[1]
PUZZLE = "puzzles/async-await/await-and-timeout.js"
CELL_WIDTH = 12.2
TEXT = re.compile(r'x="(?P<x>[\d.]+)" y="(?P<y>[\d.]+)" textLength="[^>]*>(?P<text>[^<]*)<')
# rich's own template loads a web font, which a picture in a README may not do.
TEMPLATE = """\
<svg viewBox="0 0 {width} {height}" xmlns="http://www.w3.org/2000/svg">
<style>
.{unique_id}-matrix {{ font: {char_height}px "Fira Code", "DejaVu Sans Mono", Menlo, Consolas, monospace; }}
.{unique_id}-title {{ font: bold 18px sans-serif; }}
{styles}
</style>
<defs>{lines}</defs>
{chrome}
<g transform="translate({terminal_x}, {terminal_y})">{backgrounds}<g class="{unique_id}-matrix">{matrix}</g></g>
</svg>
"""


def on_the_grid(match: re.Match[str]) -> str:
    """rich squeezes Chinese characters into one cell each, so every character gets its own position instead."""
    cells = accumulate(map(cell_len, html.unescape(match["text"])[:-1]), initial=0)
    positions = " ".join(f"{float(match['x']) + cell * CELL_WIDTH:g}" for cell in cells)
    return f'x="{positions}" y="{match["y"]}">{match["text"]}<'


def draw(language: str) -> None:
    command = [sys.executable, "-m", "whatlogs", PUZZLE, "--lang", language]
    terminal = os.environ | {"FORCE_COLOR": "1", "NO_COLOR": "", "COLUMNS": "80", "TERM": "xterm-256color"}
    trace = subprocess.run(command, cwd=ROOT, env=terminal, capture_output=True, encoding="utf-8", check=True).stdout
    console = Console(record=True, width=80, file=io.StringIO())
    console.print(Text.from_ansi(trace.rstrip()), soft_wrap=True)
    picture = console.export_svg(title=f"whatlogs {PUZZLE}", code_format=TEMPLATE, unique_id="t")
    picture = TEXT.sub(on_the_grid, picture)
    (ROOT / "docs" / f"trace-{language}.svg").write_text(picture, encoding="utf-8")


if __name__ == "__main__":
    draw("en")
    draw("zh")
