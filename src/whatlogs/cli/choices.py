"""Tells which of the choices pasted with a puzzle is its output."""

import re

from whatlogs.analysis.certainty import lists_every_order
from whatlogs.model.notices import Notice, Remark
from whatlogs.model.results import Outcome, Solution

PIECE = r"[^\s,，、;；`'\"“”\[\]{}:]+|[\[\]{}:]"
JOINING_WORDS = frozenset({"and", "then", "和", "然后", "->", "→", "=>"})


def remark_on(choices: dict[str, str], solution: Solution) -> Notice:
    """Names a choice only if the output is certain, and no other choice reads the same."""
    outcome = solution.runs[0].outcome
    is_certain = len(solution.runs) == 1 and lists_every_order(solution)
    is_certain = is_certain and not (solution.assumptions or solution.stalled or outcome.endless)
    matching = [letter for letter, text in choices.items() if _reads_as(text, outcome)]
    if is_certain and len(matching) == 1:
        return Notice(Remark.CHOICE_MATCHES, letter=matching[0], text=choices[matching[0]])
    return Notice(Remark.CHOICE_UNCLEAR)


def _reads_as(choice: str, outcome: Outcome) -> bool:
    printed = re.findall(PIECE, " ".join([*outcome.lines, *(error.partition(":")[0] for error in outcome.errors)]))
    said = [piece for piece in re.findall(PIECE, choice) if piece in printed or piece not in JOINING_WORDS]
    return bool(printed) and said == printed
