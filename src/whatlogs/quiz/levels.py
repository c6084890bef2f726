"""How hard a puzzle is."""

from enum import StrEnum


class Level(StrEnum):
    WARM_UP = "warm-up"
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    BRUTAL = "brutal"

    @property
    def rank(self) -> int:
        """Its position, from 0 for the easiest."""
        return list(Level).index(self)
