"""What `whatlogs solve` does, once its arguments are known."""

import sys
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple

from whatlogs.cli import common
from whatlogs.model.lazy import lazy_module
from whatlogs.model.notices import Refusal
from whatlogs.model.results import Solution
from whatlogs.model.source import Source
from whatlogs.render.wording import Wording
from whatlogs.solver import unanswered

if TYPE_CHECKING:
    from whatlogs.cli import sitting
    from whatlogs.render import json_lines, plain
else:
    sitting = lazy_module("cli.sitting")
    json_lines = lazy_module("render.json_lines")
    plain = lazy_module("render.plain")


class Request(NamedTuple):
    files: Sequence[str] = ()
    runtime: str = common.AUTO
    quiet: bool = False
    json: bool = False
    trace: bool = False
    page: str | None = None
    prelude: str | None = None
    clicks: list[str] | None = None
    language: str | None = None
    brief: bool = False
    folder: str | None = None


def solve_files(request: Request) -> common.Status:
    words = common.wording(request.language)
    traced = request.trace or not (request.json or request.quiet)
    options = common.options(
        request.runtime, request.page, request.prelude, request.clicks, request.folder, words, trace=traced
    )
    options = replace(options, remark_on_other_runtimes=not request.json)
    show, status = _renderer(request, words), common.Status.OK
    for file in request.files or [common.STANDARD_INPUT]:
        try:
            source, own_options = common.read_puzzle(file, options, words)
            if _is_a_sitting(request) and source.text.strip():
                return sitting.Sitting(source, options, words, brief=request.brief).run()
            solution = common.solved(source, own_options)
        except Refusal as refusal:
            solution = unanswered(Source("", common.shown_path(file)), options, refusal.notice)
        show(solution)
        status = max(status, common.status_of(solution))
    return status


def _is_a_sitting(request: Request) -> bool:
    """Whether a person pastes the puzzle and reads the answer, and so may want to ask more."""
    is_pasted = list(request.files) in ([], [common.STANDARD_INPUT]) and sys.stdin.isatty()
    return is_pasted and sys.stdout.isatty() and not (request.json or request.quiet)


def _renderer(request: Request, words: Wording) -> Callable[[Solution], None]:
    if request.json:
        return lambda solution: print(json_lines.json_line(solution, words, trace=request.trace), flush=True)
    if request.quiet:
        return lambda solution: plain.write_plain(solution, words, sys.stdout, sys.stderr)
    return common.terminal_renderer(words, named=len(request.files) > 1, brief=request.brief)
