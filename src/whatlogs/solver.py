"""From a puzzle's text to its solution."""

from __future__ import annotations

from dataclasses import dataclass, replace

from whatlogs import hosts
from whatlogs.choices import Choices
from whatlogs.deep_stack import run_with_deep_stack
from whatlogs.hosts.puzzle import Puzzle
from whatlogs.hosts.selection import NODE_GLOBALS, PAGE_GLOBALS, select_runtime
from whatlogs.notices import Notice, Problem, Reason, Refusal, Remark
from whatlogs.orders import first_swap
from whatlogs.pastes import is_paste, unwrapped, without_debris
from whatlogs.puzzle_file import directives, is_page
from whatlogs.results import Outcome, Run, Runtime, Solution
from whatlogs.scheduler.search import SHORT_RUN_FUEL, Search
from whatlogs.source import Source

EARLY_ERRORS = (Problem.SYNTAX_ERROR, Problem.WRONG_CHARACTER)
NOT_JAVASCRIPT = (*EARLY_ERRORS, Problem.CANNOT_PARSE, Problem.MISSING_TOKEN)


@dataclass(frozen=True)
class Options:
    runtime: Runtime | None = None  # None lets the puzzle decide
    page: Source | None = None
    prelude: Source | None = None
    clicks: tuple[str, ...] = ()  # if there are none, those of the `@click` directives
    trace: bool = False
    remark_on_other_runtimes: bool = False
    patient: bool = True  # if not, a long run is cut off sooner


def solve_source(source: Source, options: Options) -> Solution:
    """Never raises: whatever stands in the way of an answer is the solution's `problem`."""
    solution = _attempt(source, options)
    if is_paste(source) and _is_broken(solution) and (cleaned := without_debris(solution.source)):
        second = _attempt(cleaned, options)
        if not _is_broken(second):
            second.remarks.insert(0, Notice(Remark.DEBRIS_LEFT_OUT))
            return second
    return solution


def _is_broken(solution: Solution) -> bool:
    undefined = any(remark.code is Remark.UNDEFINED_NAME for remark in solution.remarks)
    return undefined or (solution.problem is not None and solution.problem.code in NOT_JAVASCRIPT)


def _attempt(source: Source, options: Options) -> Solution:
    solution = unanswered(source, options)
    try:
        solution.source = unwrapped(source)
        run_with_deep_stack(lambda: _solve(solution, options))
    except Refusal as refusal:
        solution.problem = refusal.notice
    except MemoryError:
        solution.problem = Notice(Problem.OUT_OF_MEMORY)
    except Exception as error:  # our own bug must not end a batch
        solution.problem = Notice(Problem.INTERNAL_ERROR, error=f"{type(error).__name__}: {error}")
    return solution


def solve_everywhere(source: Source, options: Options) -> list[Solution]:
    return [solve_source(source, replace(options, runtime=runtime)) for runtime in Runtime]


def unanswered(source: Source, options: Options, problem: Notice | None = None) -> Solution:
    reason = Notice(Reason.OPTION if options.runtime else Reason.DEFAULT)
    return Solution(source, options.runtime or Runtime.BROWSER, reason, problem=problem)


def _solve(solution: Solution, options: Options) -> None:
    puzzle = _puzzle(solution, options)
    search = Search(puzzle, patient=options.patient)
    first = search.likeliest
    if refusal := first.refusal:
        solution.problem, solution.remarks = refusal, first.remarks
        if refusal.code in EARLY_ERRORS:
            solution.runs = [Run(Outcome([], [f"SyntaxError: {refusal.details['message']}"], endless=False))]
        else:
            solution.stopped = search.replay(first) if options.trace else first
        return
    search.explore()
    runs, stalled = list(search.runs.values()), list(search.stalled.values())
    remarks = [*map(_about_other_runtime, first.remarks), *_not_promised(first, stalled)]
    if options.remark_on_other_runtimes and search.is_short and not puzzle.needs_page:
        remarks += _other_runtimes(puzzle, [*runs, *stalled])
    solution.complete, solution.assumptions, solution.remarks = search.complete, search.assumptions(), remarks
    solution.stalled = [run.outcome for run in stalled]
    solution.runs = [search.replay(run) for run in runs] if options.trace else runs


def _puzzle(solution: Solution, options: Options) -> Puzzle:
    source = solution.source
    if not source.text.strip():
        raise Refusal(Problem.EMPTY)
    clicks = options.clicks or tuple(span.text for span in directives(source, "click"))
    has_page = bool(options.page or clicks)
    solution.runtime, solution.reason, is_module = select_runtime(source, options.runtime, has_page=has_page)
    puzzle = Puzzle(source, solution.runtime, is_module, is_page(source), options.page, options.prelude, clicks)
    if puzzle.needs_page and puzzle.runtime is not Runtime.BROWSER:
        raise Refusal(Problem.NEEDS_BROWSER)
    return puzzle


def _about_other_runtime(remark: Notice) -> Notice:
    """A missing `require` or `window` is no helper that the snippet assumes."""
    name = remark.details.get("name")
    if remark.code is Remark.UNDEFINED_NAME and name in NODE_GLOBALS | PAGE_GLOBALS:
        return Notice(Remark.NODE_ONLY if name in NODE_GLOBALS else Remark.BROWSER_ONLY, remark.span, **remark.details)
    return remark


def _swapped_lines(ours: Outcome, theirs: Outcome) -> dict[str, str] | None:
    """Two lines that `theirs` prints the other way round, in its order."""
    swap = first_swap(ours.lines, theirs.lines)
    return swap and {"first": ours.lines[swap[1]], "second": ours.lines[swap[0]]}


def _not_promised(likeliest: Run, stalled: list[Run]) -> list[Notice]:
    swaps = (_swapped_lines(likeliest.outcome, run.outcome) for run in stalled)
    return [Notice(Remark.NOT_PROMISED, None, **lines) for lines in swaps if lines][:1]


def _other_runtimes(puzzle: Puzzle, ours: list[Run]) -> list[Notice]:
    """One remark, about the first other runtime whose likeliest order ours can never print."""
    for runtime in Runtime:
        if runtime is puzzle.runtime:
            continue
        other = hosts.run(replace(puzzle, runtime=runtime), Choices(), traced=False, fuel=SHORT_RUN_FUEL)
        swaps = [_swapped_lines(run.outcome, other.outcome) for run in ours]
        if other.refusal is None and all(swaps) and swaps[0]:
            return [Notice(Remark.OTHER_RUNTIME, None, runtime=runtime, **swaps[0])]
    return []
