"""Loading a library, which is no part of the puzzle: it takes no time or fuel, and assumes nothing."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from whatlogs.model import limits

if TYPE_CHECKING:
    from whatlogs.engine.core.realm import Realm


@contextmanager
def loading_a_library(realm: Realm) -> Iterator[None]:
    """Wraps the run of a library's top level, where it makes its random keys and looks at the clock and the browser."""
    if realm.library_loads_at is not None:
        yield
        return
    world = realm.world
    before = world.fuel, world.starting_fuel, world.spent_in_builtins, world.waived
    realm.library_loads_at = realm.clock.now
    world.refuel(limits.FUEL)
    try:
        yield
    finally:
        realm.library_loads_at = None
        if world.fuel >= 0:  # one that never ends is cut off like any other code
            world.fuel, world.starting_fuel, world.spent_in_builtins, world.waived = before
