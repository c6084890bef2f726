"""Solves the puzzle in the editor."""

from whatlogs.analysis.comparison.counterparts import Counterparts, counterparts_of
from whatlogs.analysis.comparison.differences import difference
from whatlogs.analysis.comparison.groups import base_of, grouped
from whatlogs.model.notices import Notice, Problem
from whatlogs.model.records import replace
from whatlogs.model.results import Solution
from whatlogs.model.source import Source
from whatlogs.playground.requests import Request
from whatlogs.render.answer import problem_message
from whatlogs.render.answer_data import answer_of
from whatlogs.render.differences import agreement_sentences, difference_sentence, group_title, trait_sentences
from whatlogs.render.export.viewer_data import viewer_data
from whatlogs.render.wording import Wording
from whatlogs.runtimes import COMPARED
from whatlogs.solver import for_other_runtimes, further_solver, solve_source

PLACE = ("where", "line", "column", "endLine", "endColumn")


def solve(request: Request, words: Wording) -> dict[str, object]:
    source, options = request.puzzle(trace=request.get("viewer", bool) is not False)
    solution, is_compared = solve_source(source, options), request.get("compare", bool)
    others = [
        solve_source(source, replace(for_other_runtimes(options, solution), runtime=runtime, skip_hopeless_search=True))
        for runtime in COMPARED
        if is_compared and runtime != solution.runtime
    ]
    usual = [solution, *others]
    counterparts = counterparts_of(usual, further_solver(source, options, usual)) if is_compared else Counterparts()
    others += counterparts.departing
    answer = answer_of(solution, words)
    return {
        "answer": vars(answer) | {"outcomes": [vars(outcome) for outcome in answer.outcomes]},
        "runtimeTitle": words.runtime(solution.runtime),
        "errors": [_error(solution.problem, source, options.page, words)] if solution.problem else [],
        "viewer": viewer_data(solution, options, others, words) if options.trace and not solution.problem else None,
        "comparison": _comparison([solution, *others], counterparts, words) if is_compared else None,
    }


def _error(problem: Notice, code: Source, page: Source | None, words: Wording) -> dict[str, object]:
    """A problem, and its place if that is on a line that the editor holds."""
    place: tuple[object, ...] = (None,) * len(PLACE)
    if span := problem.span:
        source, typed = span.source, page if page and span.source is page else code
        if span.line <= len(typed.lines) and source.lines[span.line - 1].strip() in typed.lines[span.line - 1]:
            start, end = ((source.line_at(offset), _column(source, offset)) for offset in (span.start, span.end))
            place = ("page" if typed is page else "code", *start, *end)
    needs_package = problem.code is Problem.PACKAGE_MISSING  # the usual advice is to install it
    message = words("playground.no-packages", **problem.details) if needs_package else words.notice(problem)
    return {"message": message, **dict(zip(PLACE, place, strict=True))}


def _column(source: Source, offset: int) -> int:
    """The column in UTF-16 units, as editors in a browser count."""
    before = source.text[source.line_starts[source.line_at(offset) - 1] : offset]
    return len(before.encode("utf-16-le", "surrogatepass")) // 2 + 1


def _comparison(solutions: list[Solution], counterparts: Counterparts, words: Wording) -> dict[str, object]:
    groups = grouped(solutions)
    answered, sentences = [group for group in groups if group.solution.runs], []
    for number, group in enumerate(answered[1:], 1):
        base = base_of(group, answered[:number])
        found = difference(base, group)
        sentences.append(difference_sentence(found, base, group, words))
        if found.rule:
            sentences.append(words.rule(found.rule))
    sentences += dict.fromkeys(each for group in answered for each in trait_sentences(group, words))
    sentences += agreement_sentences(groups, counterparts, words)
    assumptions = dict.fromkeys(words.notice(notice) for solution in solutions for notice in solution.assumptions)
    sentences += [words("answer.assumption", text=text) for text in assumptions]
    if not all(solution.complete for solution in solutions if solution.runs):
        sentences.append(words("answer.incomplete"))
    return {
        "groups": [
            {
                "title": group_title(group, words),
                "runtimes": [str(solution.runtime) for solution in group.solutions],
                "outcomes": [vars(run.outcome) for run in group.solution.runs],
                "message": problem_message(group.solution, words),
            }
            for group in groups
        ],
        "sentences": sentences,
    }
