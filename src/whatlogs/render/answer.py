"""The titles, caveats and messages that every output format shows around the printed lines."""

from whatlogs.analysis.certainty import are_examples, lists_every_order
from whatlogs.model.notices import Notice, Remark
from whatlogs.model.results import Outcome, Run, Solution
from whatlogs.render.text import shortened
from whatlogs.render.wording import Wording

QUOTED_LENGTH = 32


def problem_message(solution: Solution, words: Wording) -> str | None:
    problem = solution.problem
    return f"{place(solution, problem)}: {words.notice(problem)}" if problem else None


def place(solution: Solution, notice: Notice) -> str:
    span = notice.span
    return f"{span.source.path}:{span.line}:{span.column}" if span else solution.source.path


def uncaught_message(error: str, words: Wording) -> str:
    """Describes an uncaught error alike for all runtimes, though only some consoles say "Uncaught" themselves."""
    return words("answer.uncaught", error=error.removeprefix("Uncaught "))


def quoted_line(lines: list[str], position: int, words: Wording) -> str:
    """A printed line in quotes, with its position if another line reads the same."""
    key = "answer.quoted/repeated" if lines.count(lines[position]) > 1 else "answer.quoted"
    return words(key, text=shortened(lines[position], QUOTED_LENGTH), number=position + 1)


def caveats(solution: Solution, words: Wording, *, remarks: bool = True) -> list[str]:
    return [
        *([] if solution.complete or not solution.runs else [words("answer.incomplete")]),
        *(words("answer.assumption", text=words.notice(notice)) for notice in solution.assumptions),
        *(words("answer.remark", text=words.notice(notice)) for notice in _worth_saying(solution) if remarks),
    ]


def _worth_saying(solution: Solution) -> list[Notice]:
    """Its remarks. A name whose ReferenceError has a reason is the puzzle's point, and no missing helper."""
    run = solution.runs[0] if solution.runs else None
    is_explained = run and run.provenance and all(map(run.provenance.errors.get, range(len(run.outcome.uncaught))))
    return [each for each in solution.remarks if not (is_explained and each.code is Remark.UNDEFINED_NAME)]


def leading_run(solution: Solution) -> Run | None:
    """The likeliest run, or the one that was stopped."""
    return solution.runs[0] if solution.runs else solution.stopped


def count_variant(solution: Solution) -> str:
    """What to add to the key of a sentence that counts the outputs, since their number may not be known."""
    return "/examples" if are_examples(solution) else "" if lists_every_order(solution) else "/at-least"


def count_sentence(name: str, solution: Solution, words: Wording) -> str:
    return words(name + count_variant(solution), count=len(solution.runs))


def nothing_printed(outcome: Outcome, words: Wording) -> str:
    return words("answer.nothing/cut-off" if outcome.endless else "answer.nothing")


def cut_off_sentence(run: Run, words: Wording) -> str:
    return words("answer.endless/proved" if run.never_ends else "answer.endless")


def outcome_title(solution: Solution, index: int, words: Wording) -> str:
    total = len(solution.runs)
    if total == 1 or are_examples(solution):
        key = "output" if total == 1 else "example"
    else:
        key = ("alternative" if index else "likeliest") + ("" if lists_every_order(solution) else "/at-least")
    return words(f"answer.{key}", number=index + 1, total=total)
