"""Objects of which whatlogs models a few members, and has no record of the rest."""

from __future__ import annotations

from whatlogs.notices import not_modelled
from whatlogs.runtime.objects import ExoticObject, JSObject
from whatlogs.runtime.properties import Property
from whatlogs.runtime.values import Key


class PartialObject(ExoticObject):
    """Asking for any other member, or for the list of them, stops the run."""

    def __init__(self, prototype: JSObject | None, name: str) -> None:
        super().__init__(prototype)
        self.name = name

    def get_own_property(self, key: Key) -> Property | None:
        inherited = self.prototype is not None and self.prototype.has_property(key)
        if isinstance(key, str) and key not in self.slots and not inherited:
            raise not_modelled(f"{self.name}.{key}")
        return super().get_own_property(key)

    def own_keys(self) -> list[Key]:
        raise not_modelled(self.name)
