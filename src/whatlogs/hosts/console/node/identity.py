"""What `util.inspect` calls an object: its constructor's name and its tag."""

from contextlib import suppress

from whatlogs.engine.core import JSObject, Throw, Value
from whatlogs.engine.core.describe import constructor_name
from whatlogs.engine.core.operations import instance_of
from whatlogs.engine.core.values import TO_STRING_TAG, Key
from whatlogs.hosts.console.node.options import Options
from whatlogs.hosts.console.reflection import own_constructor, prototype_chain
from whatlogs.hosts.console.text import string_of
from whatlogs.model.records import NamedTuple


class Identity(NamedTuple):
    constructor: str | None  # None for a null prototype
    tag: str

    def label(self, fallback: str, size: str = "") -> str:
        """The name before the braces, such as `Map(2)`, `Foo [tag]` or `[Object: null prototype]`."""
        if self.constructor == "":
            return ""
        name = f"[{fallback}{size}: null prototype]" if self.constructor is None else self.constructor + size
        return name if self.tag in ("", self.constructor or fallback) else f"{name} [{self.tag}]"

    def tag_suffix(self) -> str:
        return "" if self.tag in ("", self.constructor) else f" [{self.tag}]"


def identify(target: JSObject, options: Options) -> Identity:
    tag = get_or_undefined(target, TO_STRING_TAG)
    own = target.get_own_property(TO_STRING_TAG) if tag and options.style.labels_in_detail else None
    is_listed = own is not None and (own.enumerable or options.show_hidden)
    return Identity(_constructor(target, options), tag if isinstance(tag, str) and not is_listed else "")


def get_or_undefined(target: JSObject, key: Key) -> Value:
    """The value of a property, or undefined if its getter throws."""
    with suppress(Throw):
        return target.get(key)
    return None


def _constructor(target: JSObject, options: Options) -> str | None:
    for holder in prototype_chain(target):
        constructor = own_constructor(holder)
        if constructor and (name := constructor.get("name")) != "":
            with suppress(Throw):
                if not options.style.labels_in_detail or instance_of(target, constructor):
                    return string_of(name)
    prototype = target.get_prototype_of()
    if prototype is None:
        return None
    if not options.style.labels_in_detail:
        return ""
    inherited = _constructor(prototype, options)
    if inherited is None:
        inherited = Identity(None, "").label(constructor_name(prototype))
        is_empty = not any((own := prototype.get_own_property(key)) and own.enumerable for key in prototype.own_keys())
        inherited += " {}" if is_empty else ""
    return f"{constructor_name(target)} <{inherited}>"
