"""What the commands share: reading a puzzle, and exit statuses."""

import atexit
import errno
import os
import re
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from enum import IntEnum
from functools import partial
from typing import TYPE_CHECKING, NoReturn

from whatlogs import runtimes
from whatlogs.frontend import pastes
from whatlogs.frontend.puzzle_file import decode, read_source
from whatlogs.model import limits
from whatlogs.model.lazy import lazy_module
from whatlogs.model.notices import Notice, Problem, Refusal, Remark
from whatlogs.model.records import replace
from whatlogs.model.results import Progress, Solution
from whatlogs.model.source import Source, Surroundings
from whatlogs.render.text import visible
from whatlogs.render.wording import Wording, locale_language
from whatlogs.runtimes import runtime_named
from whatlogs.solver import Options, solve_source

if TYPE_CHECKING:
    from whatlogs.cli import choices, note_snippets, progress_bar
    from whatlogs.frontend import highlight
    from whatlogs.render.terminal import solution as terminal
else:
    choices = lazy_module("cli.choices")
    note_snippets = lazy_module("cli.note_snippets")
    progress_bar = lazy_module("cli.progress_bar")
    highlight = lazy_module("frontend.highlight")
    terminal = lazy_module("render.terminal.solution")

STANDARD_INPUT = "-"
AUTO = "auto"
RUNTIMES = (AUTO, *runtimes.NAMES)
SECONDS_BEFORE_PROGRESS = 1.0


class Status(IntEnum):
    OK = 0
    FAILED = 1
    BAD_USAGE = 2


def wording(language: str | None) -> Wording:
    return Wording(language or locale_language())


def options(
    runtime: str,
    page: str | None,
    prelude: str | None,
    clicks: list[str] | None,
    folder: str | None,
    words: Wording,
    *,
    trace: bool,
    fuel: float,
) -> Options:
    if folder is not None and not os.path.isdir(folder):
        fail(f"{folder}: {words('cli.not-a-folder')}", Status.BAD_USAGE)
    return Options(
        runtime=None if runtime == AUTO else runtime_named(runtime),
        page=required_source(page, words) if page else None,
        prelude=required_source(prelude, words) if prelude else None,
        clicks=tuple(clicks or ()),
        surroundings=None if folder is None else Surroundings(folder, folder),
        trace=trace,
        fuel=fuel,
        follow=partial(_showing_progress, words) if sys.stderr.isatty() else nullcontext,
    )


@contextmanager
def _showing_progress(words: Wording, progress: Progress) -> Iterator[None]:
    finished = threading.Event()

    def show() -> None:
        if not finished.wait(SECONDS_BEFORE_PROGRESS):
            progress_bar.show_work(progress, words, finished)

    def erase() -> None:
        finished.set()
        thread.join()

    thread = threading.Thread(target=show, daemon=True)
    thread.start()
    atexit.register(erase)  # in a batch, Ctrl-C does not reach this thread
    try:
        yield
    finally:
        erase()
        atexit.unregister(erase)


def read_argument(file: str, words: Wording) -> Source:
    if file != STANDARD_INPUT:
        return read_source(file)
    if not sys.stdin:  # it was closed
        raise Refusal(Problem.UNREADABLE, cause=os.strerror(errno.EBADF))
    if sys.stdin.isatty():
        print(words("cli.paste", keys="Ctrl-Z, Enter" if sys.platform == "win32" else "Ctrl-D"), file=sys.stderr)
    return Source(decode(sys.stdin.buffer.read(limits.SOURCE_BYTES + 1), limits.SOURCE_BYTES), shown_path(file))


def split_line(file: str) -> tuple[str, int | None]:
    """The path and the line of `NOTE.md:42`. A file that really has such a name is taken whole."""
    match = re.fullmatch(r"(.+):([0-9]{1,9})", file) if ":" in file else None
    return (match[1], int(match[2])) if match and not os.path.exists(file) else (file, None)


def read_puzzle(file: str, options: Options, words: Wording) -> tuple[Source, Options]:
    """Reads a file, standard input or `NOTE.md:42`. A note adds what it says about its snippet to the options."""
    path, line = split_line(file)
    if line is not None:
        return note_snippets.read_snippet(path, line, options)
    source = read_argument(file, words)
    if file != STANDARD_INPUT and os.path.isfile(file):  # a pipe has no folder
        options = replace(options, surroundings=beside(file, options))
    return source, options


def beside(file: str, options: Options) -> Surroundings:
    """A file's other files are in its folder, or anywhere in the wider one that `--files` names."""
    folder, wanted = os.path.dirname(file) or os.curdir, options.surroundings
    if wanted and wanted.root:
        is_inside = _as_folder(folder).startswith(_as_folder(wanted.root))
        return Surroundings(folder, wanted.root) if is_inside else wanted
    return Surroundings(folder, folder)


def _as_folder(path: str) -> str:
    """The real path, with a separator at its end."""
    return os.path.join(os.path.normcase(os.path.realpath(path)), "")


def shown_path(file: str) -> str:
    return "<stdin>" if file == STANDARD_INPUT else file


def required_source(file: str, words: Wording) -> Source:
    """Reads a file, and ends the command if that fails."""
    try:
        return read_argument(file, words)
    except Refusal as refusal:
        _fail_to_read(file, refusal.notice, words)


def required_puzzle(file: str, options: Options, words: Wording) -> tuple[Source, Options]:
    """Reads a puzzle, and ends the command if that fails."""
    try:
        return read_puzzle(file, options, words)
    except Refusal as refusal:
        _fail_to_read(file, refusal.notice, words)


def _fail_to_read(file: str, problem: Notice, words: Wording) -> NoReturn:
    fail(f"{shown_path(file)}: {words.notice(problem)}", status_of_problem(problem))


def solved(source: Source, options: Options) -> Solution:
    """Solves a puzzle, and remarks on what came with it: a note's earlier snippets, or pasted choices."""
    solution = solve_source(source, options)
    if options.context:
        starts = (span.source.line_at(span.end - len(span.text.lstrip())) for span in options.context)
        solution.remarks.append(Notice(Remark.CONTINUES, lines=", ".join(map(str, starts))))
    if solution.runs and (offered := pastes.choices(source)):
        solution.remarks.append(choices.remark_on(offered, solution))
    return solution


def traced_solution(file: str, options: Options, words: Wording) -> Solution:
    """Solves a puzzle with its events. Ends the command, showing why, if it has no run to explain."""
    return explainable(solved(*required_puzzle(file, options, words)), words)


def explainable(solution: Solution, words: Wording) -> Solution:
    """Gives the solution back, or ends the command with its problem."""
    if solution.problem:
        terminal_renderer(words)(solution)
        sys.exit(Status.FAILED)
    return solution


def terminal_renderer(words: Wording, *, named: bool = False, brief: bool = False) -> Callable[[Solution], None]:
    """Gives a function that shows solutions. It loads rich, which `--json` and `--quiet` do without."""
    return terminal.Terminal(words, highlight.tokens, named=named, brief=brief).show


def fail(message: str, status: Status = Status.FAILED) -> NoReturn:
    print(visible(message), file=sys.stderr)
    sys.exit(status)


def status_of(solution: Solution) -> Status:
    return status_of_problem(solution.problem) if solution.problem and not solution.runs else Status.OK


def status_of_problem(problem: Notice) -> Status:
    unreadable = (Problem.UNREADABLE, Problem.MISSING_FILE, Problem.IS_A_FOLDER, Problem.NO_SNIPPET_THERE)
    return Status.BAD_USAGE if problem.code in unreadable else Status.FAILED
