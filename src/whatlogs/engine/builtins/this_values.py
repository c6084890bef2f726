"""thisNumberValue, thisStringValue and their like."""

from typing import TypeVar

from whatlogs.engine.core import Unknown, Value
from whatlogs.engine.core.errors import type_error
from whatlogs.engine.core.instances import WRAPPER_CLASSES, PrimitiveWrapper

Primitive = TypeVar("Primitive")


def this_primitive(this: Value, kind: type[Primitive], method: str) -> Primitive:
    if isinstance(this, Unknown):
        this.refuse()
    value = this.primitive if isinstance(this, PrimitiveWrapper) else this
    if type(value) is not kind:
        name = WRAPPER_CLASSES[kind]
        separator = " " if method.startswith("[") else "."  # V8 writes `Symbol.prototype [ @@toPrimitive ]`
        raise type_error(f"{name}.prototype{separator}{method} requires that 'this' be a {name}")
    return value
