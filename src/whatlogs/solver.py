"""From a puzzle's text to its solution."""

from __future__ import annotations

import sys
import threading
from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

from whatlogs import hosts, limits
from whatlogs.choices import Choices
from whatlogs.hosts.puzzle import Puzzle
from whatlogs.hosts.selection import select_runtime
from whatlogs.notices import Notice, Problem, Reason, Refusal
from whatlogs.puzzle_file import without_fence
from whatlogs.results import Outcome, Run, Runtime, Solution
from whatlogs.source import Source

T = TypeVar("T")

# Deep recursion through a builtin or an async function overflows the main thread's C stack.
STACK_BYTES = 255 << 20  # Windows refuses 256 MB
PYTHON_FRAMES = 40 * limits.CALL_DEPTH


@dataclass(frozen=True)
class Options:
    runtime: Runtime | None = None  # None lets the puzzle decide
    trace: bool = False


def solve_file(path: Path, options: Options) -> Solution:
    try:
        with path.open("rb") as file:
            data = file.read(limits.SOURCE_BYTES + 1)
    except FileNotFoundError:
        return _unanswered(str(path), options, Notice(Problem.MISSING_FILE))
    except OSError as error:
        problem = Notice(Problem.UNREADABLE, cause=error.strerror or type(error).__name__)
        return _unanswered(str(path), options, Notice(Problem.IS_A_FOLDER) if path.is_dir() else problem)
    return solve_bytes(data, str(path), options)


def solve_bytes(data: bytes, path: str, options: Options) -> Solution:
    if len(data) > limits.SOURCE_BYTES:
        return _unanswered(path, options, Notice(Problem.SOURCE_TOO_LARGE, limit=limits.SOURCE_BYTES))
    try:
        text = data.decode()
    except UnicodeDecodeError as error:
        return _unanswered(path, options, Notice(Problem.NOT_UTF8, line=data.count(b"\n", 0, error.start) + 1))
    return solve_source(Source(text, path), options)


def solve_source(source: Source, options: Options) -> Solution:
    """Never raises: whatever stands in the way of an answer is the solution's `problem`."""
    source = without_fence(source)
    if not source.text.strip():
        return _unanswered(source.path, options, Notice(Problem.EMPTY))
    solution = Solution(source, options.runtime or Runtime.BROWSER, _default_reason(options))
    try:
        _with_deep_stack(lambda: _solve(solution, options))
    except Refusal as refusal:
        solution.problem = refusal.notice
    except MemoryError:
        solution.problem = Notice(Problem.OUT_OF_MEMORY)
    except Exception as error:  # our own bug must not end a batch
        solution.problem = Notice(Problem.INTERNAL_ERROR, error=f"{type(error).__name__}: {error}")
    return solution


def _solve(solution: Solution, options: Options) -> None:
    source = solution.source
    solution.runtime, solution.reason, is_module = select_runtime(source, options.runtime)
    run = hosts.run(Puzzle(source, solution.runtime, is_module), Choices(), traced=options.trace)
    if run.refusal is None:
        solution.runs, solution.assumptions, solution.remarks = [run], run.assumptions, run.remarks
        return
    solution.problem = run.refusal
    if run.refusal.code in (Problem.SYNTAX_ERROR, Problem.WRONG_CHARACTER):
        solution.runs = [Run(Outcome([], [f"SyntaxError: {run.refusal.details['message']}"], endless=False))]
    else:
        solution.stopped = run


def _default_reason(options: Options) -> Notice:
    return Notice(Reason.OPTION if options.runtime else Reason.DEFAULT)


def _unanswered(path: str, options: Options, problem: Notice) -> Solution:
    return Solution(Source("", path), options.runtime or Runtime.BROWSER, _default_reason(options), problem=problem)


def _with_deep_stack(work: Callable[[], T]) -> T:
    result: Future[T] = Future()

    def run() -> None:
        try:
            result.set_result(work())
        except BaseException as error:
            result.set_exception(error)

    sys.setrecursionlimit(max(sys.getrecursionlimit(), PYTHON_FRAMES))
    sys.set_int_max_str_digits(0)  # BigInts have their own limit
    usual = threading.stack_size(STACK_BYTES)
    thread = threading.Thread(target=run, daemon=True)  # a daemon, so that Ctrl-C need not wait for it
    thread.start()
    threading.stack_size(usual)
    thread.join()
    return result.result()
