"""Expands `*.js` on Windows, whose shells leave that to the program."""

from glob import glob
from itertools import pairwise

TAKE_A_PATTERN = ("--exclude", "--click")


def expanded(arguments: list[str]) -> list[str]:
    """Replaces patterns by the files that they match. One that matches nothing stays, so that the error can name it."""
    if "why" in arguments:  # it takes one file, and then printed text
        return arguments
    result = []
    for previous, argument in pairwise(["", *arguments]):
        is_pattern = ("*" in argument or "?" in argument) and previous not in TAKE_A_PATTERN
        # A bracket is no wildcard on Windows.
        matches = sorted(glob(argument.replace("[", "[[]"), recursive=True)) if is_pattern else []
        result += matches or [argument]
    return result
