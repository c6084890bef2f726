"""`--quiet`: the printed lines on one stream, and everything else on the other."""

from typing import TextIO

from whatlogs.model.results import Solution
from whatlogs.render.answer import (
    caveats,
    count_sentence,
    cut_off_sentence,
    leading_run,
    problem_message,
    uncaught_message,
)
from whatlogs.render.text import visible
from whatlogs.render.wording import Wording


def write_plain(solution: Solution, words: Wording, out: TextIO, err: TextIO) -> None:
    if run := leading_run(solution):
        text = "".join(f"{line}\n" for line in run.outcome.lines)
        out.write(visible(text) if out.isatty() else text)
        out.flush()
    err.writelines(f"{visible(message)}\n" for message in _messages(solution, words))


def _messages(solution: Solution, words: Wording) -> list[str]:
    messages = []
    if message := problem_message(solution, words):
        messages.append(message)
    elif run := leading_run(solution):
        messages += [uncaught_message(error, words) for error in run.outcome.uncaught]
        if run.outcome.endless:
            messages.append(cut_off_sentence(run, words))
    if len(solution.runs) > 1:
        messages.append(count_sentence("answer.race", solution, words))
    return messages + caveats(solution, words)
