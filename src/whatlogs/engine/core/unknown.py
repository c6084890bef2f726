"""Values that whatlogs cannot know, such as a response body or the sum of a skipped loop."""

from __future__ import annotations

from typing import NoReturn

from whatlogs.engine.core.objects import JSObject
from whatlogs.engine.core.properties import UnmodelledProperty
from whatlogs.engine.core.values import MISSING, Key, Missing, Value
from whatlogs.model.notices import Problem, Refusal, not_modelled


class Unknown(JSObject):
    """A value that we cannot know. It can be passed around or printed as a placeholder; other uses stop the run."""

    def __init__(self, what: str, *, printable: bool, stand_in: str = "") -> None:
        super().__init__(None)
        self.what = what
        self.printable = printable
        self.stand_in = stand_in

    def placeholder(self) -> str:
        return (self.stand_in or f"<{self.what}>") if self.printable else self.refuse()

    def refuse(self, *_: object, **__: object) -> NoReturn:
        raise Refusal(Problem.UNKNOWN_VALUE, what=self.what)

    def get(self, key: Key, receiver: Value | Missing = MISSING) -> Value:
        if key == "then":  # data is no thenable
            return None
        return Unknown(f"{self.what}.{key}", printable=self.printable) if isinstance(key, str) else self.refuse()

    get_prototype_of = set_prototype_of = is_extensible = prevent_extensions = refuse
    get_own_property = define_own_property = has_property = set = delete = own_keys = refuse
    create_data_property = call = construct = is_array = refuse


class UnmodelledObject(Unknown):
    """A function or object that the real runtime has and we do not.

    It answers a test for the feature, such as `typeof X` or `if (window.X)`. Any other use stops the run.
    """

    def __init__(self, name: str, *, is_function: bool) -> None:
        super().__init__(name, printable=False)
        self.is_callable = self.is_constructor = is_function

    def refuse(self, *_: object, **__: object) -> NoReturn:
        raise not_modelled(self.what)

    get = get_prototype_of = set_prototype_of = is_extensible = prevent_extensions = refuse
    get_own_property = define_own_property = has_property = set = delete = own_keys = refuse
    create_data_property = call = construct = is_array = refuse


class ProbedProperty(UnmodelledProperty):
    """An unmodelled property that is known to hold a function or an object, so reading it need not stop the run."""

    __slots__ = ("_is_function", "_stand_in")

    def __init__(self, name: str, *, is_function: bool, replaceable: bool = True, enumerable: bool = False) -> None:
        super().__init__(name, replaceable=replaceable, enumerable=enumerable)
        self._is_function = is_function
        self._stand_in: UnmodelledObject | None = None

    def read(self, receiver: Value) -> Value:
        self._stand_in = self._stand_in or UnmodelledObject(self.name, is_function=self._is_function)
        return self._stand_in


def response_body() -> Unknown:
    """A response's unknown body. It is shown as an empty JSON object, which `Assumption.NETWORK` says."""
    return Unknown("body", printable=True, stand_in="{}")
