"""What `whatlogs.solve()` returns and `--json` prints. These are real dataclasses, as Python callers expect."""

from dataclasses import dataclass

from whatlogs.model import results
from whatlogs.render.answer import problem_message
from whatlogs.render.wording import Wording


@dataclass
class Outcome(results.Outcome):
    """One distinct result of a puzzle."""

    lines: list[str]
    uncaught: list[str]
    endless: bool


@dataclass
class Answer:
    """A solution with its notices worded."""

    path: str
    runtime: str
    complete: bool
    assumptions: list[str]
    message: str | None
    outcomes: list[Outcome]
    remarks: list[str]


def answer_of(solution: results.Solution, words: Wording) -> Answer:
    return Answer(
        path=solution.source.path,
        runtime=str(solution.runtime),
        complete=solution.complete,
        assumptions=[words.notice(notice) for notice in solution.assumptions],
        message=problem_message(solution, words),
        outcomes=[Outcome(**vars(run.outcome)) for run in solution.runs],
        remarks=[words.notice(notice) for notice in solution.remarks],
    )
