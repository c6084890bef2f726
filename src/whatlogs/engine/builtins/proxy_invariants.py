"""What a trap may not claim about its target: https://tc39.es/ecma262/#sec-invariants-of-the-essential-internal-methods"""

from __future__ import annotations

from whatlogs.engine.builtins.descriptors import descriptor_of, to_property_descriptor
from whatlogs.engine.core import NULL, JSObject, Throw, Value
from whatlogs.engine.core.describe import describe
from whatlogs.engine.core.errors import type_error
from whatlogs.engine.core.properties import (
    AccessorProperty,
    DataProperty,
    Descriptor,
    Property,
    apply_descriptor,
    same_value,
)
from whatlogs.engine.core.values import Key, Symbol


def _broken(trap: str, complaint: str) -> Throw:
    return type_error(f"'{trap}' on proxy: {complaint}")


def _fixed_property(target: JSObject, key: Key) -> Property | None:
    own = target.get_own_property(key)
    return None if own is None or own.configurable else own


def _is_writable(own: Property | None) -> bool:
    return isinstance(own, DataProperty) and own.writable


def reported_prototype(target: JSObject, result: Value) -> JSObject | None:
    if not isinstance(result, JSObject) and result is not NULL:
        raise _broken("getPrototypeOf", "trap returned neither object nor null")
    prototype = result if isinstance(result, JSObject) else None
    if not target.is_extensible() and target.get_prototype_of() is not prototype:
        raise _broken(
            "getPrototypeOf", "proxy target is non-extensible but the trap did not return its actual prototype"
        )
    return prototype


def check_new_prototype(target: JSObject, prototype: JSObject | None) -> None:
    if not target.is_extensible() and target.get_prototype_of() is not prototype:
        raise _broken(
            "setPrototypeOf", "trap returned truish for setting a new prototype on the non-extensible proxy target"
        )


def check_extensibility(target: JSObject, reported: bool) -> None:
    if reported != target.is_extensible():
        actual = describe(not reported)
        raise _broken(
            "isExtensible", f"trap result does not reflect extensibility of proxy target (which is '{actual}')"
        )


def check_extensions_prevented(target: JSObject) -> None:
    if target.is_extensible():
        raise _broken("preventExtensions", "trap returned truish but the proxy target is extensible")


def reported_property(target: JSObject, key: Key, result: Value) -> Property | None:
    trap = "getOwnPropertyDescriptor"
    if result is not None and not isinstance(result, JSObject):
        raise _broken(trap, f"trap returned neither object nor undefined for property '{key}'")
    own = target.get_own_property(key)
    if result is None:
        claim = f"trap returned undefined for property '{key}' which"
        if own and not own.configurable:
            raise _broken(trap, f"{claim} is non-configurable in the proxy target")
        if own and not target.is_extensible():
            raise _broken(trap, f"{claim} exists in the non-extensible proxy target")
        return None
    extensible = target.is_extensible()
    reported = apply_descriptor(None, to_property_descriptor(result), extensible=True)
    assert reported is not None
    if apply_descriptor(own, descriptor_of(reported), extensible) is None:
        raise _broken(
            trap,
            f"trap returned descriptor for property '{key}' that is incompatible with the existing property "
            "in the proxy target",
        )
    if not reported.configurable and (own is None or own.configurable):
        raise _broken(
            trap,
            f"trap reported non-configurability for property '{key}' which is either non-existent or configurable "
            "in the proxy target",
        )
    if not reported.configurable and not _is_writable(reported) and _is_writable(own):
        raise _broken(
            trap,
            f"trap reported non-configurable and writable for property '{key}' which is non-configurable, "
            "non-writable in the proxy target",
        )
    return reported


def check_definition(target: JSObject, key: Key, change: Descriptor) -> None:
    own, extensible = target.get_own_property(key), target.is_extensible()
    if own is None and not extensible:
        claim = f"adding property '{key}'  to the non-extensible proxy target"
    elif apply_descriptor(own, change, extensible) is None:
        claim = f"adding property '{key}'  that is incompatible with the existing property in the proxy target"
    elif change.configurable is False and (own is None or own.configurable):
        claim = (
            f"defining non-configurable property '{key}' which is either non-existent or configurable "
            "in the proxy target"
        )
    elif own and not own.configurable and _is_writable(own) and change.writable is False:
        claim = (
            f"defining non-configurable property '{key}' which cannot be non-writable, unless there exists "
            "a corresponding non-configurable, non-writable own property of the target object."
        )
    else:
        return
    raise _broken("defineProperty", f"trap returned truish for {claim}")


def check_hidden(target: JSObject, key: Key) -> None:
    own = target.get_own_property(key)
    claim = f"trap returned falsish for property '{key}'"
    if own and not own.configurable:
        raise _broken("has", f"{claim} which exists in the proxy target as non-configurable")
    if own and not target.is_extensible():
        raise _broken("has", f"{claim} but the proxy target is not extensible")


def check_deletion(target: JSObject, key: Key) -> None:
    own = target.get_own_property(key)
    claim = f"trap returned truish for property '{key}'"
    if own and not own.configurable:
        raise _broken("deleteProperty", f"{claim} which is non-configurable in the proxy target")
    if own and not target.is_extensible():
        raise _broken("deleteProperty", f"{claim} but the proxy target is non-extensible")


def check_read(target: JSObject, key: Key, value: Value) -> None:
    own = _fixed_property(target, key)
    if isinstance(own, DataProperty) and not own.writable and not same_value(own.value, value):
        raise _broken(
            "get",
            f"property '{key}' is a read-only and non-configurable data property on the proxy target but the proxy "
            f"did not return its actual value (expected '{describe(own.value)}' but got '{describe(value)}')",
        )
    if isinstance(own, AccessorProperty) and own.getter is None and value is not None:
        raise _broken(
            "get",
            f"property '{key}' is a non-configurable accessor property on the proxy target and does not have "
            f"a getter function, but the trap did not return 'undefined' (got '{describe(value)}')",
        )


def check_write(target: JSObject, key: Key, value: Value) -> None:
    own = _fixed_property(target, key)
    if isinstance(own, DataProperty) and not own.writable and not same_value(own.value, value):
        kind = "data property with a different value"
    elif isinstance(own, AccessorProperty) and own.setter is None:
        kind = "accessor property without a setter"
    else:
        return
    raise _broken(
        "set",
        f"trap returned truish for property '{key}' which exists in the proxy target as a non-configurable "
        f"and non-writable {kind}",
    )


def reported_keys(target: JSObject, result: list[Value]) -> list[Key]:
    keys: dict[Key, None] = {}
    for key in result:
        if not isinstance(key, str | Symbol):
            raise type_error(f"{describe(key)} is not a valid property name")
        if key in keys:
            raise _broken("ownKeys", "trap returned duplicate entries")
        keys[key] = None
    extensible, actual = target.is_extensible(), target.own_keys()
    fixed = [key for key in actual if _fixed_property(target, key)]
    for key in fixed if extensible else fixed + actual:
        if key not in keys:
            raise _broken("ownKeys", f"trap result did not include '{key}'")
    if not extensible and len(keys) > len(actual):
        raise _broken("ownKeys", "trap returned extra keys but proxy target is non-extensible")
    return list(keys)
