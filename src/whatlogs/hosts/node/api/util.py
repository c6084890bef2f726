"""The `util` module: https://nodejs.org/api/util.html"""

from __future__ import annotations

from whatlogs.engine.core import NULL, Blueprint, JSObject, Promise, Realm, Throw, Unknown, Value
from whatlogs.engine.core.arrays import TypedArray
from whatlogs.engine.core.blueprints import FunctionBlueprint
from whatlogs.engine.core.conversions import is_nullish, to_boolean
from whatlogs.engine.core.functions import Function, NativeFunction
from whatlogs.engine.core.instances import Collection, DateObject, ErrorObject, RegExpObject
from whatlogs.engine.core.objects import to_slot
from whatlogs.engine.core.operations import get_v, invoke, to_object
from whatlogs.engine.core.promises import create_resolving_functions
from whatlogs.engine.core.properties import DataProperty
from whatlogs.hosts.console import format_values, inspect
from whatlogs.hosts.node.api.arguments import coded_error, invalid_type, require_function
from whatlogs.hosts.node.api.context import node_host, registered_symbol
from whatlogs.hosts.node.api.timers.functions import PROMISIFY_CUSTOM
from whatlogs.model.notices import not_modelled

UTIL = Blueprint("node:util", enumerable=True)
TYPES = Blueprint("node:util.types", enumerable=True)


def promisify(realm: Realm, this: Value, given: Value) -> Value:
    original, custom = require_function(realm, given, "original"), registered_symbol(realm, PROMISIFY_CUSTOM)
    if to_boolean(special := original.get(custom)):
        function = require_function(realm, special, "util.promisify.custom")
    else:
        function = _promisified(realm, original)
    function.slots[custom] = DataProperty(function, writable=False)
    return function


def _promisified(realm: Realm, original: JSObject) -> JSObject:
    def call(realm: Realm, this: Value, *arguments: Value) -> Value:
        promise = Promise(realm, "util.promisify")
        resolve, reject = create_resolving_functions(promise)

        def callback(realm: Realm, this: Value, error: Value, value: Value = None) -> Value:
            return reject.call(None, (error,)) if to_boolean(error) else resolve.call(None, (value,))

        try:
            original.call(this, (*arguments, NativeFunction(realm, callback)))
        except Throw as thrown:
            reject.call(None, (thrown.value(realm),))
        return promise

    return _copy_properties(NativeFunction(realm, call), original)


def _copy_properties(function: JSObject, original: JSObject) -> JSObject:
    for key in original.own_keys():
        if own := original.get_own_property(key):
            function.slots[key] = to_slot(own)
    return function


def inspect_value(realm: Realm, this: Value, value: Value, options: Value, *positional: Value) -> Value:
    if positional or isinstance(options, bool):  # the old form: showHidden, depth, colors
        named = dict(zip(("showHidden", "depth", "colors"), (options, *positional), strict=False))
        options = realm.new_object({name: each for name, each in named.items() if each is not None})
    return inspect(realm, value, options)


PROMISIFY = FunctionBlueprint("node:util.promisify", promisify)
PROMISIFY.lazy("custom", lambda realm: registered_symbol(realm, PROMISIFY_CUSTOM))
INSPECT = FunctionBlueprint("node:util.inspect", inspect_value)
INSPECT.lazy("custom", lambda realm: registered_symbol(realm, "nodejs.util.inspect.custom"))
UTIL.lazy("promisify", lambda realm: realm.intrinsic(PROMISIFY))
UTIL.lazy("inspect", lambda realm: realm.intrinsic(INSPECT))
UTIL.lazy("types", lambda realm: realm.intrinsic(TYPES))
UTIL.lazy("TextDecoder", lambda realm: realm.intrinsic("TextDecoder"))
UTIL.lazy("TextEncoder", lambda realm: realm.intrinsic("TextEncoder"))


@INSPECT.getter("defaultOptions")
@INSPECT.setter("defaultOptions")
def default_options(realm: Realm, this: Value) -> Value:
    raise not_modelled("util.inspect.defaultOptions")


@UTIL.method("callbackify")
def callbackify(realm: Realm, this: Value, given: Value) -> Value:
    original = require_function(realm, given, "original")

    def call(realm: Realm, receiver: Value, *arguments: Value) -> None:
        callback = require_function(realm, arguments[-1] if arguments else None, "last argument")

        def call_back(*results: Value) -> None:
            node_host(realm).drain.next_tick("util.callbackify", lambda: callback.call(receiver, results), callback)

        fulfilled = NativeFunction(realm, lambda realm, this, value: call_back(NULL, value))
        rejected = NativeFunction(realm, lambda realm, this, reason: call_back(_as_truthy_error(realm, reason)))
        invoke(realm, original.call(receiver, arguments[:-1]), "then", fulfilled, rejected)

    function = _copy_properties(NativeFunction(realm, call), original)
    name, length = original.get("name"), original.get("length")
    if isinstance(name, str) and isinstance(length, float) and not node_host(realm).version.legacy_errors:
        function.slots["name"] = DataProperty(f"{name}Callbackified", writable=False)
        function.slots["length"] = DataProperty(length + 1, writable=False)
    return function


def _as_truthy_error(realm: Realm, reason: Value) -> Value:
    if to_boolean(reason):
        return reason
    error = coded_error(realm, "Error", "ERR_FALSY_VALUE_REJECTION", "Promise was rejected with falsy value")
    to_object(realm, error.value(realm)).slots["reason"] = reason
    return error.value(realm)


@UTIL.method("format")
def format_text(realm: Realm, this: Value, *values: Value) -> Value:
    return format_values(realm, values)


@UTIL.method("inherits")
def inherits(realm: Realm, this: Value, child: Value, parent: Value) -> None:
    for name, value in (("ctor", child), ("superCtor", parent)):
        if is_nullish(value):
            require_function(realm, value, name)
    prototype = get_v(realm, parent, "prototype")
    if not isinstance(prototype, JSObject):
        raise invalid_type(realm, "superCtor.prototype", prototype, "of type object", "of type Object")
    is_listed = node_host(realm).version.legacy_errors
    to_object(realm, child).slots["super_"] = parent if is_listed else DataProperty(parent)
    to_object(realm, get_v(realm, child, "prototype")).set_prototype_of(prototype)


def _declare_test(name: str, kind: type[JSObject]) -> None:
    @TYPES.method(name)
    def test(realm: Realm, this: Value, value: Value) -> Value:
        return value.refuse() if isinstance(value, Unknown) else isinstance(value, kind)


def _declare_collection_test(kind: str) -> None:
    @TYPES.method(f"is{kind}")
    def test(realm: Realm, this: Value, value: Value) -> Value:
        return value.refuse() if isinstance(value, Unknown) else isinstance(value, Collection) and value.kind == kind


_declare_collection_test("Map")
_declare_collection_test("Set")
_declare_test("isTypedArray", TypedArray)
_declare_test("isPromise", Promise)
_declare_test("isDate", DateObject)
_declare_test("isRegExp", RegExpObject)
_declare_test("isNativeError", ErrorObject)
TYPES.method("isAsyncFunction")(lambda realm, this, value: isinstance(value, Function) and value.is_async)
TYPES.method("isGeneratorFunction")(lambda realm, this, value: isinstance(value, Function) and value.is_generator)
