"""A small DOM. Nothing in it is imported until a puzzle touches one of these globals."""

from __future__ import annotations

from collections.abc import Callable

from whatlogs.runtime.realm import Realm
from whatlogs.runtime.values import Value

GLOBALS: dict[str, Callable[[Realm], Value]] = {}
