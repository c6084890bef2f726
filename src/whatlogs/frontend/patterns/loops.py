"""Finds the nested loops that `regress` gets wrong.

When an outer loop enters an inner one again, the library forgets the inner one's count. If it then backtracks into the
earlier pass, it can miss a match, as in `((a+)+){2}`, or use up all memory, as in `((a?)?)*b`.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from whatlogs.frontend.patterns.tokens import repeats

ASSERTIONS = ("^", "$", "\\b", "\\B")
LOOKAROUNDS = ("(?=", "(?!", "(?<=", "(?<!")


@dataclass
class _Part:
    """What is known of an atom, or of a group as far as it has been read."""

    start: int  # the index of its first token
    can_be_empty: bool = True
    has_choices: bool = False
    has_counted_loop: bool = False
    has_empty_alternative: bool = False


def without_needless_counts(tokens: Sequence[str]) -> str | None:
    """The pattern with `(a|b)?` spelled as a choice, which needs no count, or None if a count can still be lost."""
    spelled = list(tokens)
    groups = [_Part(0)]
    for index, token in enumerate(tokens):
        group = groups[-1]
        if repeats(token):
            continue
        if token[0] == "(":
            groups.append(_Part(index))
            continue
        if token == "|":
            group.has_empty_alternative |= group.can_be_empty
            group.can_be_empty = group.has_choices = True
            continue
        if token == ")" and len(groups) > 1:
            atom, group = groups.pop(), groups[-1]
            atom.can_be_empty |= atom.has_empty_alternative or tokens[atom.start] in LOOKAROUNDS
        else:
            is_backreference = token[0] == "\\" and token[1:2] in tuple("123456789k")
            atom = _Part(index, can_be_empty=is_backreference or token in ASSERTIONS)
        if index + 1 < len(tokens) and (bounds := repeats(quantifier := tokens[index + 1])):
            least, most = bounds
            if most > 1 and atom.has_counted_loop:
                return None
            if atom.has_choices and bounds == (0, 1) and not atom.can_be_empty:
                opening, spelled[index + 1] = ("(?:|", ")") if quantifier[1:].endswith("?") else ("(?:", "|)")
                spelled[atom.start] = opening + spelled[atom.start]
            elif atom.has_choices and (quantifier[0] != "*" or atom.can_be_empty):
                atom.has_counted_loop = True
            atom.can_be_empty |= least == 0
            atom.has_choices |= least < most
        group.can_be_empty &= atom.can_be_empty
        group.has_choices |= atom.has_choices
        group.has_counted_loop |= atom.has_counted_loop
    return "".join(spelled)
