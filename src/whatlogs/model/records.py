"""Classes of plain data that are quick to declare, for the modules that every run loads.

The standard `dataclass` and `NamedTuple` compile code for each class and annotation, which was a tenth of the start-up.
"""

from __future__ import annotations

from collections import namedtuple
from collections.abc import Callable
from copy import copy
from functools import partial
from typing import TYPE_CHECKING, Any, ClassVar, TypeVar, dataclass_transform

T = TypeVar("T")


def field(*, default_factory: Callable[[], T]) -> T:
    """Declares a default that is made anew for each record."""
    return partial(default_factory)  # type: ignore[return-value]


@dataclass_transform(eq_default=False, field_specifiers=(field,))
class Record:
    """A class that takes its annotated fields, like a dataclass with `eq=False`."""

    __match_args__: ClassVar[tuple[str, ...]] = ()
    _fields: ClassVar[frozenset[str]] = frozenset()
    _required: ClassVar[frozenset[str]] = frozenset()
    _factories: ClassVar[dict[str, Callable[[], object]]] = {}

    def __init_subclass__(cls, kw_only: bool = False) -> None:
        if not kw_only:
            cls.__match_args__ += tuple(cls.__annotations__)  # type: ignore[misc]
        cls._fields |= frozenset(cls.__annotations__)
        cls._required |= frozenset(cls.__annotations__.keys() - vars(cls).keys())
        cls._factories = cls._factories | {name: made for name, made in vars(cls).items() if type(made) is partial}

    def __init__(self, *values: object, **named: object) -> None:
        names = self.__match_args__
        if len(values) == len(names) == len(self._fields) and not named:  # as for each node of the IR
            for index, name in enumerate(names):
                setattr(self, name, values[index])
            return
        given = dict(zip(names, values, strict=False), **named)
        if len(given) != len(values) + len(named) or not self._required <= given.keys() <= self._fields:
            fields = sorted(self._fields)
            raise TypeError(f"{type(self).__name__} takes {fields}, not {len(values)} values and {list(named)}")
        for name, make in self._factories.items():
            if name not in given:
                given[name] = make()
        self.__dict__ = given


AnyRecord = TypeVar("AnyRecord", bound=Record)


def replace(record: AnyRecord, **changes: object) -> AnyRecord:
    """A copy with some fields changed."""
    assert changes.keys() <= record._fields
    changed = copy(record)
    vars(changed).update(changes)
    return changed


if TYPE_CHECKING:
    from typing import NamedTuple as NamedTuple
else:

    class _Declaration(type):
        def __new__(cls, name: str, bases: tuple[type, ...], members: dict[str, Any]) -> type:
            fields = type(name, (), members).__annotations__
            made = namedtuple(name, fields, defaults=[members[each] for each in fields if each in members])
            for key in members.keys() - fields.keys():
                setattr(made, key, members[key])
            return made

    NamedTuple = type.__new__(_Declaration, "NamedTuple", (), {})
