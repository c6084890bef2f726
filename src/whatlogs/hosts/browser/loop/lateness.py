"""A timer fires up to 2 ms late, and passes that on to the timers that it sets.

Orders are worked out in whole milliseconds, so that a glance at the clock does not break a tie.
"""

from __future__ import annotations

from whatlogs.model.choices import Choices, Variation

MOST_LATENESS = 2  # ms
LINKS_THAT_ADD_UP = 2  # a search tries every combination of this many
LINKS_COMPARED = 8  # looking further back would only spare the search a needless run


class Batch:
    """The timers that one task set for one millisecond, with nothing printed in between. They become ready together."""

    def __init__(self, choices: Choices, due: int, cause: Batch | None) -> None:
        self.due = due
        self.cause = cause  # the batch whose lateness these timers inherit
        self.started = False
        self._choices = choices
        self._decision = choices.decide(Variation.TIMER_LATENESS, 0)
        self.lateness = int(self._decision.value)
        self.ready = due + self.lateness

    def propose_lateness(self, lateness: int) -> None:
        if lateness <= MOST_LATENESS:
            self._choices.propose(self._decision, lateness)

    def propose_slip(self, slip: int, rival: Batch | None) -> None:
        """An order would change if this batch ran `slip` ms later, and `rival` did not."""
        if slip > MOST_LATENESS * LINKS_THAT_ADD_UP:
            return
        shared = set(rival._lineage()) if rival else set()
        links = [link for link in self._lineage() if link not in shared and not link.lateness][:LINKS_THAT_ADD_UP]
        if links and slip <= MOST_LATENESS * len(links):
            links[0].propose_lateness(min(slip, MOST_LATENESS))

    def _lineage(self) -> list[Batch]:
        """This batch and its nearest causes."""
        links = [self]
        while (cause := links[-1].cause) and len(links) < LINKS_COMPARED:
            links.append(cause)
        return links
