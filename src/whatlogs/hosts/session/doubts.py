"""Follows an assumption from the statement that made it to those that may use its results."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence

from whatlogs.engine.core import Realm
from whatlogs.engine.evaluator.cells import holds_data
from whatlogs.hosts.session.cells import Turn
from whatlogs.model.notices import Notice


def spread_doubts(realm: Realm, turns: Sequence[Turn]) -> None:
    """Gives each turn the doubt of any name that it reads, itself or through the functions that it uses."""
    doubted: dict[str, Notice] = {}
    sources: defaultdict[str, list[Turn]] = defaultdict(
        list
    )  # the statements that gave a name its value or its methods
    for turn in turns:
        if turn.statement.program and turn.statement.functions:  # hoisted, so they may be called before their turn
            for name in turn.statement.names.declared:
                sources[name].append(turn)
    for turn in turns:
        names = turn.statement.names
        reached = _reached(turn, sources)
        if turn.statement.program and turn.statement.program.body.statements:
            turn.doubt = turn.doubt or _first_doubt(reached, doubted)
        if turn.doubt:
            for each in reached:
                handled = (name for name in each.statement.names.handled if holds_data(realm, name))
                doubted.update(dict.fromkeys((*names.declared, *each.statement.names.assigned, *handled), turn.doubt))
        else:
            for name in names.declared:
                doubted.pop(name, None)
        if "=>" in (text := turn.statement.span.text) or "{" in text:  # or else it holds no function
            for name in names.declared | names.assigned | {name for name in names.handled if holds_data(realm, name)}:
                sources[name].append(turn)
        for name in names.declared:
            sources[name] += (each for each in reached[1:] if each not in sources[name])
    for turn in turns:
        if turn.has_jobs:  # which run after the later statements
            turn.doubt = turn.doubt or _first_doubt(_reached(turn, sources), doubted)


def _reached(start: Turn, sources: Mapping[str, list[Turn]]) -> list[Turn]:
    reached, seen = [start], {start}
    for turn in reached:
        for name in turn.statement.names.read:
            new = [each for each in sources.get(name, ()) if each not in seen]
            reached += new
            seen.update(new)
    return reached


def _first_doubt(turns: Iterable[Turn], doubted: Mapping[str, Notice]) -> Notice | None:
    return next((doubted[name] for turn in turns for name in sorted(turn.statement.names.read & doubted.keys())), None)
