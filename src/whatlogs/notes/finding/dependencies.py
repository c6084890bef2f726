"""Works out which earlier snippets a snippet continues, from the names that each declares, uses and changes."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections import defaultdict, deque
from collections.abc import Iterator
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from whatlogs.notes.finding.snippets import Snippet

MOST_CONTINUED = 32  # snippets in one context, so that the work on a long note stays linear
NEARBY = 3  # snippets


class Dependencies:
    """An index of a note's names. Snippets are known by their places in the note, and each list is in order."""

    def __init__(self, snippets: list[Snippet]) -> None:
        self._snippets = snippets
        self._declarers: dict[str, list[int]] = defaultdict(list)
        self._changers: dict[str, list[int]] = defaultdict(list)
        self._patchers: dict[str, list[int]] = defaultdict(list)  # by the property that they give to a builtin
        self._all_patchers: list[int] = []
        for index, snippet in enumerate(snippets):
            if not snippet.files:
                self._record(index)

    def _record(self, index: int) -> None:
        bindings = self._snippets[index].bindings
        new_globals = {name for name in bindings.assigned if name not in self._declarers}
        for name in bindings.declared | new_globals:
            self._declarers[name].append(index)
        for name in bindings.changed | {name for name in bindings.called if self._keeps_state(name)}:
            self._changers[name].append(index)
        # Builtins have capitals. What is set on any other unknown name belongs to a fragment.
        keys = {key for owner, key in bindings.patched if owner not in self._declarers and owner[:1].isupper()}
        for key in keys:
            self._patchers[key].append(index)
        if keys:
            self._all_patchers.append(index)

    def _keeps_state(self, function: str) -> bool:
        """Whether calling it may change what a later call gives, as far as the snippets recorded so far tell."""
        if function not in self._declarers:
            return False
        bindings = self._snippets[self._declarers[function][-1]].bindings
        return bindings.has_state or any(name in self._declarers for name in bindings.changed | bindings.called)

    def contexts(self, index: int) -> list[list[Snippet]]:
        """The plausible lists of earlier snippets to run first, likeliest first."""
        snippet = self._snippets[index]
        if snippet.continues is False or snippet.is_page or snippet.files:
            return [[]]
        options = [self._needed(index, with_changes=True)]
        if len(options[0]) > MOST_CONTINUED:  # a part of them would give wrong values, whereas alone it cannot run
            return [[]]
        if not snippet.continues:
            # A patch can show without being named, as in `for (key in object)` or through `toString`.
            patchers = _between(self._all_patchers, index - NEARBY - 1, index)
            options += [self._needed(index), [], self._needed(index, *patchers, with_changes=True)]
        return [
            [self._snippets[each] for each in option]
            for option in dict.fromkeys(map(tuple, options))
            if len(option) <= MOST_CONTINUED
        ]

    def _needed(self, target: int, *given: int, with_changes: bool = False) -> list[int]:
        """All that the target needs, directly or not. The search stops as soon as there are too many."""
        found: set[int] = set()
        pending = deque([target, *given])
        while pending and len(found) <= MOST_CONTINUED + 1:
            index = pending.popleft()
            if index not in found:
                found.add(index)
                pending += self._sources(index, target)
                pending += self._changes(index, target) if with_changes else ()
        return sorted(found - {target})

    def _sources(self, index: int, target: int) -> Iterator[int]:
        """The snippets that declare what this one uses."""
        snippet = self._snippets[index]
        if snippet.continues and index:
            yield index - 1
        for name in sorted(snippet.bindings.used):
            declarers = self._declarers.get(name, [])
            earlier = _last_before(declarers, index) if snippet.continues is not False else []
            # A function may use a name that is only declared later, before the function is called.
            yield from earlier or (each for each in _last_before(declarers, target) if each > index)
        for key in sorted(snippet.bindings.properties & self._patchers.keys()):
            yield from _last_before(self._patchers[key], index)

    def _changes(self, index: int, target: int) -> Iterator[int]:
        """The snippets before the target that may change what this one declares, until it is declared anew."""
        bindings = self._snippets[index].bindings
        for name in sorted(bindings.declared | bindings.assigned):
            end = min([target, *_between(self._declarers.get(name, []), index, target)[:1]])
            yield from _between(self._changers.get(name, []), index, end)


def _last_before(indexes: list[int], end: int) -> list[int]:
    count = bisect_left(indexes, end)
    return indexes[max(count - 1, 0) : count]


def _between(indexes: list[int], start: int, end: int) -> list[int]:
    """Those strictly between the two, up to the limit."""
    first = bisect_right(indexes, start)
    return indexes[first : min(bisect_left(indexes, end), first + MOST_CONTINUED)]
