"""Values in a few words, without running any of the puzzle's code: for error messages and the trace."""

from __future__ import annotations

from collections.abc import Callable

from whatlogs.engine.core.conversions import to_string, type_of
from whatlogs.engine.core.functions import Function
from whatlogs.engine.core.instances import ErrorObject
from whatlogs.engine.core.objects import JSObject
from whatlogs.engine.core.properties import DataProperty
from whatlogs.engine.core.unknown import Unknown
from whatlogs.engine.core.values import NULL, Key, Symbol, Value
from whatlogs.model.lazy import load
from whatlogs.model.notices import Refusal

LONGEST_PREVIEWED_BIGINT = 200  # bits


class Operand:
    """A value in an error's message, for an engine that words it otherwise than V8. Only then is it written out."""

    __slots__ = ("expression", "value")

    def __init__(self, value: Value, expression: Callable[[], str | None] | None = None) -> None:
        self.value = value
        self.expression = expression  # gives the code that the value came from, once the evaluator has blamed some

    def decompile(self) -> str | None:
        return self.expression() if self.expression else None

    def __format__(self, form: str) -> str:
        text: str | None = load("engine.core.value_sources.FORMS")[form](self)
        if text is None:
            raise KeyError(form)
        return text


def peek(target: JSObject, key: Key) -> Value:
    """A stored data property, own or inherited. Getters and proxies read as undefined."""
    holder: JSObject | None = target
    while holder is not None and key not in holder.slots:
        holder = holder.prototype
    own = JSObject.get_own_property(holder, key) if holder else None
    return own.peek() if isinstance(own, DataProperty) else None


def constructor_name(target: JSObject) -> str:
    constructor = peek(target, "constructor")
    name = peek(constructor, "name") if isinstance(constructor, JSObject) else None
    return name if isinstance(name, str) and name else "Object"


def describe(value: Value) -> str:
    """A value as V8 puts it into a message (its NoSideEffectsToString)."""
    if isinstance(value, Symbol):
        return str(value)
    if not isinstance(value, JSObject):
        return to_string(value)
    if isinstance(value, Unknown):
        return f"<{value.what}>"
    if value.is_proxy:
        return describe(getattr(value, "target", None) or NULL)
    if isinstance(value, Function):
        return value.source_text()
    if isinstance(value, ErrorObject):
        parts = (peek(value, "name"), peek(value, "message"))
        return ": ".join(part for part in parts if isinstance(part, str) and part)
    return f"#<{constructor_name(value)}>" if value.class_name == "Object" else f"[object {value.class_name}]"


def describe_with_type(value: Value) -> str:
    """V8's name for a value that has no expression to quote: `number 5`, `string "a"`, `object null`."""
    if value is None or isinstance(value, JSObject | Symbol) or type(value) is int:
        return type_of(value)
    if value is NULL:
        return "object null"
    return f'string "{value}"' if isinstance(value, str) else f"{type_of(value)} {to_string(value)}"


def preview(value: Value) -> str:
    if type(value) is int and value.bit_length() > LONGEST_PREVIEWED_BIGINT:
        return "…n"  # writing it out costs fuel, which a trace must not
    if isinstance(value, str):
        return f"'{value}'" if len(value) <= 24 else f"'{value[:23]}…'"
    if isinstance(value, JSObject) and not isinstance(value, ErrorObject | Unknown):
        if value.is_callable:
            return "ƒ"
        try:
            name = constructor_name(value)
        except Refusal:  # its class is not modelled, which must not stop a run only because it is traced
            name = "Object"
        return {"Object": "{…}", "Array": "[…]"}.get(name, name)
    return describe(value).partition("\n")[0][:40]
