"""What `whatlogs solve` does, once its arguments are known."""

import gc
import sys
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from whatlogs.cli import common
from whatlogs.model.lazy import lazy_module
from whatlogs.model.notices import Refusal
from whatlogs.model.records import NamedTuple, replace
from whatlogs.model.results import Solution
from whatlogs.model.source import Source
from whatlogs.render.wording import Wording
from whatlogs.scheduler.deep_stack import run_with_deep_stack
from whatlogs.solver import unanswered

if TYPE_CHECKING:
    from whatlogs.cli import sitting
    from whatlogs.render import json_lines, plain
else:
    sitting = lazy_module("cli.sitting")
    json_lines = lazy_module("render.json_lines")
    plain = lazy_module("render.plain")

FILES_PER_FULL_COLLECTION = 100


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
    fuel: float = 1


def solve_files(request: Request) -> common.Status:
    words = common.wording(request.language)
    traced = request.trace or not (request.json or request.quiet)
    options = common.options(
        request.runtime,
        request.page,
        request.prelude,
        request.clicks,
        request.folder,
        words,
        trace=traced,
        fuel=request.fuel,
    )
    options = replace(options, remark_on_other_runtimes=not request.json)
    show, statuses = _renderer(request, words), []

    def solve(file: str) -> common.Status:
        try:
            source, own_options = common.read_puzzle(file, options, words)
            if _is_a_sitting(request) and source.text.strip():
                return sitting.Sitting(source, options, words, brief=request.brief).run()
            solution = common.solved(source, own_options)
        except Refusal as refusal:
            solution = unanswered(Source("", common.shown_path(file)), options, refusal.notice)
        show(solution)
        return common.status_of(solution)

    def solve_others() -> None:
        gc.freeze()  # the modules stay, so no collection need look at them
        for count, file in enumerate(others, 1):
            statuses.append(solve(file))
            # A realm is full of cycles, and is quickest to free while the processor still caches it.
            gc.collect(1 if count % FILES_PER_FULL_COLLECTION else 2)

    first, *others = request.files or [common.STANDARD_INPUT]
    statuses.append(solve(first))
    if others:
        run_with_deep_stack(solve_others)  # one thread serves them all
    return max(statuses)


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
