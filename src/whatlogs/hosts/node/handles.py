"""What timers and immediates have in common."""

from __future__ import annotations

from whatlogs.engine.core.jobs import Job


class Handle:
    """A callback that keeps the process alive while it is active, unless it is unreferenced."""

    def __init__(self, job: Job, owner: HandleCount) -> None:
        self.job = job
        self.active = False
        self.referenced = True
        self._owner = owner

    def set_active(self, active: bool) -> None:
        self._owner.referenced += self.referenced * (active - self.active)
        self.active = active

    def set_referenced(self, referenced: bool) -> None:
        self._owner.referenced += self.active * (referenced - self.referenced)
        self.referenced = referenced


class HandleCount:
    referenced = 0

    def keeps_alive(self) -> bool:
        return self.referenced > 0
