"""Declares attributes and operations, and words their failures as Chromium does."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from typing import TypeVar

from whatlogs.engine.core import NULL, ClassBlueprint, JSObject, Realm, Throw, Value
from whatlogs.engine.core.conversions import is_callable, to_string
from whatlogs.engine.core.errors import type_error
from whatlogs.engine.core.functions import CO_VARARGS
from whatlogs.engine.core.values import Arguments
from whatlogs.hosts.browser.dom.nodes import Node
from whatlogs.hosts.web.dom_exception import new_dom_exception
from whatlogs.hosts.web.idl import attribute, failure, receiver, require_arguments

Instance = TypeVar("Instance", bound=JSObject)
Owner = TypeVar("Owner", bound=Node)
Steps = TypeVar("Steps", bound=Callable[..., Value])
NO_REACTIONS = nullcontext()


class DomError(Exception):
    """A DOM failure. `operation` and `accessor` turn it into a TypeError or DOMException that names the member."""

    def __init__(self, name: str, cause: str) -> None:
        self.name = name
        self.cause = cause

    def thrown(self, realm: Realm, message: str) -> Throw:
        return type_error(message) if self.name == "TypeError" else Throw(new_dom_exception(realm, self.name, message))


def custom_element_reactions(realm: Realm) -> AbstractContextManager[None]:
    """Runs the callbacks of the custom elements that a member changes, before it returns."""
    registry = receiver(realm.intrinsic("document"), Node).document.custom_elements
    return registry.reactions() if registry else NO_REACTIONS


def operation(kind: type[JSObject], name: str, *interfaces: ClassBlueprint) -> Callable[[Steps], Steps]:
    """Declares a method from a function of the receiver and the arguments. Those with no default are required."""

    def declare(steps: Steps) -> Steps:
        declared = steps.__code__.co_argcount - 1
        required = declared - len(steps.__defaults__ or ())
        most = None if steps.__code__.co_flags & CO_VARARGS else declared

        def declare_on(interface: ClassBlueprint) -> None:
            @interface.prototype.method(name, length=required)
            def call(realm: Realm, this: Value, *arguments: Value) -> Value:
                instance = receiver(this, kind)
                require_arguments(arguments, required, interface.name, name)
                try:
                    with custom_element_reactions(realm):
                        return steps(instance, *arguments[:most])
                except DomError as error:
                    raise error.thrown(realm, failure(interface.name, name, error.cause)) from None

        for interface in interfaces:
            declare_on(interface)
        return steps

    return declare


def accessor(
    interface: ClassBlueprint,
    kind: type[Instance],
    name: str,
    read: Callable[[Instance], Value],
    write: Callable[[Instance, Value], object],
) -> None:
    attribute(interface, kind, name, read)

    @interface.prototype.setter(name)
    def set_value(realm: Realm, this: Value, value: Value) -> None:
        try:
            with custom_element_reactions(realm):
                write(receiver(this, kind), value)
        except DomError as error:
            message = f"Failed to set the '{name}' property on '{interface.name}': {error.cause}"
            raise error.thrown(realm, message) from None


def same_object_attribute(
    interface: ClassBlueprint, kind: type[Owner], name: str, make: Callable[[Owner], JSObject]
) -> None:
    """Declares a read-only attribute whose object is made on first use, and then kept."""
    attribute(interface, kind, name, lambda node: node.same_object(name, lambda: make(node)))


def argument(value: Value, kind: type[Instance], position: int = 1) -> Instance:
    if not isinstance(value, kind):
        raise DomError("TypeError", f"parameter {position} is not of type '{kind.__name__}'.")
    return value


def null_as_empty(value: Value) -> str:
    return "" if value is NULL else to_string(value)


def callback_of(observer: ClassBlueprint, arguments: Arguments) -> JSObject:
    """The argument of an observer's constructor."""
    require_arguments(arguments, 1, observer.name, None)
    if not is_callable(callback := arguments[0]):
        raise type_error(failure(observer.name, None, "parameter 1 is not of type 'Function'."))
    return callback
