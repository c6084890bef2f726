"""Estimates how long a search can take, from the tokens of its pattern."""

import math
import re
from collections.abc import Sequence

from whatlogs.frontend.patterns.tokens import repeats

COUNTLESS = 1e12


def count_paths(tokens: Sequence[str], length: int) -> float:
    """At least the number of ways in which backtracking can try the pattern from one place in a text this long."""
    outer: list[tuple[float, float]] = []
    alternatives, sequence, last = 0.0, 1.0, 1.0
    for token in tokens:
        if bounds := repeats(token):
            count = min(bounds[1], bounds[0] + length, COUNTLESS)
            last = COUNTLESS if count * math.log(last) > math.log(COUNTLESS) else (count + 1) * last**count
            continue
        sequence, last = min(sequence * last, COUNTLESS), 1.0
        if token == "|":
            alternatives, sequence = alternatives + sequence, 1.0
        elif token[0] == "(":
            outer.append((alternatives, sequence))
            alternatives, sequence = 0.0, 1.0
        elif token == ")" and outer:
            last = min(alternatives + sequence, COUNTLESS)
            alternatives, sequence = outer.pop()
        elif re.match(r"\\[1-9k]", token):
            last = length + 1
    return alternatives + sequence * last
