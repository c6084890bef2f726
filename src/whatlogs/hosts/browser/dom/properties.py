"""Objects with indexed or named properties: https://webidl.spec.whatwg.org/#js-legacy-platform-objects"""

from __future__ import annotations

from whatlogs.engine.core import Value
from whatlogs.engine.core.objects import ExoticObject
from whatlogs.engine.core.properties import DataProperty, Property
from whatlogs.engine.core.values import MISSING, Key, Missing


class DynamicProperties(ExoticObject):
    def dynamic_value(self, key: str) -> Value | Missing:
        raise NotImplementedError

    def dynamic_keys(self) -> list[str]:
        return []

    def get_own_property(self, key: Key) -> Property | None:
        value = self.dynamic_value(key) if isinstance(key, str) else MISSING
        if value is MISSING:
            return super().get_own_property(key)
        return DataProperty(value, writable=False, enumerable=True)

    def own_keys(self) -> list[Key]:
        return [*self.dynamic_keys(), *super().own_keys()]
