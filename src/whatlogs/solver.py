"""From a puzzle's text to its solution."""

from __future__ import annotations

import os
import re
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, nullcontext
from functools import reduce
from typing import TYPE_CHECKING

from whatlogs.frontend.components import is_vue_file, may_have_components
from whatlogs.frontend.pastes import may_have_debris, unwrapped, without_debris
from whatlogs.frontend.puzzle_file import is_page, listed_clicks
from whatlogs.hosts.puzzle import Puzzle
from whatlogs.hosts.selection import select_runtime
from whatlogs.model import limits
from whatlogs.model.lazy import lazy_module
from whatlogs.model.notices import EARLY_ERRORS, Assumption, Notice, Problem, Reason, Refusal, Remark
from whatlogs.model.profile import Runtime
from whatlogs.model.records import Record, replace
from whatlogs.model.results import Outcome, Progress, Run, Solution
from whatlogs.model.source import Source, Span, Surroundings
from whatlogs.runtimes import BROWSER, COMPARED
from whatlogs.scheduler.assumptions import tested_assumptions
from whatlogs.scheduler.deep_stack import run_with_deep_stack
from whatlogs.scheduler.remarks import remarks_on
from whatlogs.scheduler.runner import Runner
from whatlogs.scheduler.search import Search

if TYPE_CHECKING:
    from whatlogs.frontend import named_files
    from whatlogs.frontend.components import completion
    from whatlogs.model import transcript
    from whatlogs.scheduler import missing_files, transcripts
else:
    named_files = lazy_module("frontend.named_files")
    completion = lazy_module("frontend.components.completion")
    transcript = lazy_module("model.transcript")
    missing_files = lazy_module("scheduler.missing_files")
    transcripts = lazy_module("scheduler.transcripts")

MAY_NAME_A_FILE = r"\.(?<=\w\.)(?:[cm]?[jt]s|vue|html?)"  # a search is quick if the pattern starts with a literal
TOLD_BY_PATH = (".ts", ".mts", ".cts", ".tsx", ".vue")  # the front end knows these languages by the end of a path


class Options(Record):
    """How to solve a puzzle."""

    runtime: Runtime | None = None  # None lets the puzzle decide
    page: Source | None = None
    prelude: Source | None = None
    context: tuple[Span, ...] = ()  # earlier cells, which run silently after the prelude
    clicks: tuple[str, ...] = ()  # if there are none, those of the `@click` directives
    surroundings: Surroundings | None = None  # where its other files are; by default it reads none but packages
    trace: bool = False
    remark_on_other_runtimes: bool = False
    skip_hopeless_search: bool = False  # give only the likeliest order if the search could never be completed
    fuel: float | None = None  # multiplies the budget of work. With None, the user cannot, and is not advised to
    most_fuel: int | None = None  # cuts a run off before its budget is spent
    follow: Callable[[Progress], AbstractContextManager[object]] = nullcontext  # is open while a puzzle runs


def solve_source(source: Source, options: Options) -> Solution:
    """Solves a puzzle. It never raises: whatever stands in the way of an answer is the solution's `problem`."""
    solution = _attempt(source, options)
    if may_have_debris(solution) and not solution.files and (cleaned := without_debris(solution.source)):
        second = _attempt(cleaned, options)
        if not may_have_debris(second):
            second.remarks.insert(0, Notice(Remark.DEBRIS_LEFT_OUT))
            return second
    return solution


def further_solver(source: Source, options: Options, solved: list[Solution]) -> Callable[[Runtime, bool], Solution]:
    """A function that solves the puzzle in one more runtime of a comparison. Only what will be shown is traced."""
    usual = replace(reduce(for_other_runtimes, solved, options), skip_hopeless_search=True)
    return lambda runtime, is_shown: solve_source(
        source, replace(usual, runtime=runtime, trace=usual.trace and is_shown)
    )


def solve_everywhere(source: Source, options: Options) -> list[Solution]:
    solutions = []
    for runtime in COMPARED:
        solutions.append(solve_source(source, replace(options, runtime=runtime, skip_hopeless_search=True)))
        options = for_other_runtimes(options, solutions[-1])
    return solutions


def for_other_runtimes(options: Options, solution: Solution) -> Options:
    """Once a puzzle has been cut off, other runtimes get only the fuel that shows how it begins."""
    run = solution.runs[0] if solution.runs else None
    if options.most_fuel or not run or not run.outcome.endless or run.never_ends:
        return options
    return replace(options, most_fuel=max(2 * run.fuel_to_identify, _budget(options.fuel) // 20))


def _budget(factor: float | None) -> int:
    return max(round(limits.FUEL * (factor or 1)), 1)


def transcribe(
    cells: Sequence[transcript.Cell],
    runtime: Runtime,
    *,
    page: Source | None = None,
    strict: bool = False,
    surroundings: Surroundings | None = None,
    fuel: float | None = None,
) -> transcript.Transcript:
    """Runs the cells in order as at a console, and tells what the last one did. It never raises."""
    last = cells[-1]
    if page and not runtime.is_browser:
        problem: Notice | None = Notice(Problem.NEEDS_BROWSER)
    else:
        puzzle = Puzzle(last.span.source, runtime, False, page=page, cells=tuple(cells), is_only_cells=True)
        puzzle.surroundings, puzzle.budget = surroundings or Surroundings(), _budget(fuel)
        made: list[transcript.Transcript] = []
        if not (problem := _problem_of(lambda: made.append(transcripts.transcript_of(puzzle, strict=strict)))):
            return made[0]
    return transcript.Transcript({probe.span: [] for probe in last.probes}, skipped=[last.span], problem=problem)


def unanswered(source: Source, options: Options, problem: Notice | None = None) -> Solution:
    reason = Notice(Reason.OPTION if options.runtime else Reason.DEFAULT)
    return Solution(source, options.runtime or BROWSER, reason, problem=problem)


def _attempt(source: Source, options: Options) -> Solution:
    solution, progress = unanswered(source, options), Progress()

    def solve() -> None:
        place = options.surroundings or Surroundings()
        if not place.given and re.search(MAY_NAME_A_FILE, source.text) and (program := named_files.split(source)):
            name = program.entry.path
            needs_path = name.endswith(TOLD_BY_PATH) and not source.path.endswith(os.path.splitext(name)[1])
            solution.source = Source(program.entry.text, f"{source.path}#{name}" if needs_path else source.path)
            place = place._replace(given=program.others, name=name)
        else:
            solution.source = unwrapped(source)
        solution.name, solution.files = place.name if place.given else None, list(place.given)
        puzzle = _puzzle(solution, replace(options, surroundings=place), source if place.given else solution.source)
        puzzle.budget, puzzle.progress = _budget(options.fuel), progress
        try:
            _solve(solution, puzzle, options)
        finally:
            _note_files(solution, puzzle)

    with options.follow(progress):
        solution.problem = _problem_of(solve) or solution.problem
    return solution


def _problem_of(work: Callable[[], None]) -> Notice | None:
    """Does the work, and gives whatever stopped it."""
    try:
        run_with_deep_stack(work)
    except Refusal as refusal:
        return refusal.notice
    except MemoryError:
        return Notice(Problem.OUT_OF_MEMORY)
    except Exception as error:  # our own bug must not end a batch
        return Notice(Problem.INTERNAL_ERROR, error=f"{type(error).__name__}: {error}")
    return None


def _note_files(solution: Solution, puzzle: Puzzle) -> None:
    """Tells which other files and libraries ran."""
    if solution.name and (solution.runs or solution.stopped):
        solution.remarks.append(Notice(Remark.ENTRY, name=solution.name))
    if puzzle.has_sought_files:
        solution.files += [file for file in puzzle.files.loaded if file not in solution.files]
        libraries = dict(puzzle.files.libraries.keys())
        if libraries.get("react-dom") == libraries.get("react"):
            libraries.pop("react-dom", None)
        solution.remarks += [Notice(Remark.LIBRARY, name=name, version=number) for name, number in libraries.items()]


def _solve(solution: Solution, puzzle: Puzzle, options: Options) -> None:
    runner = Runner(puzzle, options.most_fuel)
    first = runner.likeliest.run
    if refusal := first.refusal:
        solution.problem, solution.remarks = refusal, first.remarks
        if refusal.code in EARLY_ERRORS:
            solution.runs = [Run(Outcome([], [f"SyntaxError: {refusal.details['message']}"], endless=False))]
            solution.assumptions = [each for each in first.assumptions if each.code is Assumption.ERROR_WORDING]
        else:
            solution.stopped = runner.replay(first) if options.trace else first
        return
    search = Search(runner)
    if options.skip_hopeless_search and search.is_hopeless:
        search.complete = False
    else:
        search.explore()
    solution.assumptions = tested_assumptions(search)
    solution.remarks = remarks_on(search, other_runtimes=options.remark_on_other_runtimes)
    if options.fuel and options.fuel < limits.MOST_FUEL_FACTOR and first.is_out_of_fuel and not first.never_ends:
        solution.remarks.append(Notice(Remark.MORE_FUEL, fuel=f"{min(options.fuel * 10, limits.MOST_FUEL_FACTOR):g}"))
    solution.complete = search.complete
    solution.stalled = [run.outcome for run in search.stalled.values()]
    solution.runs = [runner.replay(run) if options.trace else run for run in search.runs.values()]
    if options.trace and any(notice.code is Assumption.NO_SUCH_FILE for notice in solution.assumptions):
        solution.with_files = missing_files.if_they_existed(runner.puzzle)


def _puzzle(solution: Solution, options: Options, whole: Source) -> Puzzle:
    """What the host is to run. The runtime is noted in `solution`, where it stays if the puzzle is refused.

    Directives count anywhere in `whole`, the text that the puzzle's files came in.
    """
    source = solution.source
    if not source.text.strip():
        raise Refusal(Problem.EMPTY)
    clicks = options.clicks or listed_clicks(whole)
    has_page = bool(options.page or clicks)
    solution.runtime, solution.reason, is_module = select_runtime(
        source, options.runtime, options.surroundings, has_page=has_page
    )
    puzzle = Puzzle(source, solution.runtime, is_module, is_page(source), options.page, options.prelude, clicks)
    puzzle.surroundings = options.surroundings or Surroundings()
    puzzle.cells = tuple(transcript.Cell(span) for span in options.context)
    if may_have_components(source):
        _complete(puzzle, solution, options)
    if puzzle.needs_page and not puzzle.runtime.is_browser:
        raise Refusal(Problem.NEEDS_BROWSER)
    return puzzle


def _complete(puzzle: Puzzle, solution: Solution, options: Options) -> None:
    """Makes a Vue or React snippet a whole program for the browser, unless it is meant for Node."""
    earlier = "\n".join(each.text for each in (options.prelude, *options.context) if each)
    found = completion.completion_of(puzzle.source, earlier, has_page=options.page is not None)
    if found and found.needs_browser and solution.reason.code not in (Reason.OPTION, Reason.DIRECTIVE):
        if solution.reason.code is Reason.NODE_GLOBAL and not found.mount:
            return
        if is_vue_file(puzzle.source) or not puzzle.needs_page:
            solution.runtime, solution.reason = BROWSER, Notice(Reason.COMPONENT)
    puzzle.runtime, puzzle.completion = solution.runtime, found
    if found and found.mount:
        if not puzzle.runtime.is_browser:
            raise Refusal(Problem.NEEDS_BROWSER)
        puzzle.is_module, puzzle.is_page = True, False
