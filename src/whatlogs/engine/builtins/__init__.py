"""The standard builtins, a module per class. Each is imported when a puzzle first touches it.

To add a method, declare it on its class's blueprint. To add a class or function, declare a blueprint in a module here
and give it a row below. Until then, a name that the real runtime has stops the run (see `hosts.names`).
"""

from functools import cache

from whatlogs.engine.core import Blueprint, ClassBlueprint
from whatlogs.model.lazy import load

# Name in the standard: module and blueprint. `X.prototype` is found through `X`.
GLOBALS = {
    "AggregateError": "error.AGGREGATE_ERROR",
    "Array": "array.ARRAY",
    "ArrayBuffer": "binary.array_buffer.ARRAY_BUFFER",
    "AsyncDisposableStack": "disposable.ASYNC_DISPOSABLE_STACK",
    "BigInt": "bigint.BIGINT",
    "BigInt64Array": "binary.typed_array.BIG_INT64",
    "BigUint64Array": "binary.typed_array.BIG_UINT64",
    "Boolean": "boolean.BOOLEAN",
    "DataView": "binary.data_view.DATA_VIEW",
    "Date": "date.DATE",
    "DisposableStack": "disposable.DISPOSABLE_STACK",
    "Error": "error.ERROR",
    "EvalError": "error.EVAL_ERROR",
    "FinalizationRegistry": "weak.FINALIZATION_REGISTRY",
    "Float16Array": "binary.typed_array.FLOAT16",
    "Float32Array": "binary.typed_array.FLOAT32",
    "Float64Array": "binary.typed_array.FLOAT64",
    "Function": "function.FUNCTION",
    "Int16Array": "binary.typed_array.INT16",
    "Int32Array": "binary.typed_array.INT32",
    "Int8Array": "binary.typed_array.INT8",
    "InternalError": "error.INTERNAL_ERROR",
    "Iterator": "iterator.ITERATOR_CLASS",
    "JSON": "json.JSON",
    "Map": "map.MAP",
    "Math": "math.MATH",
    "Number": "number.NUMBER",
    "Object": "object.OBJECT",
    "Promise": "promise.PROMISE",
    "Proxy": "proxy.PROXY",
    "RangeError": "error.RANGE_ERROR",
    "ReferenceError": "error.REFERENCE_ERROR",
    "Reflect": "reflect.REFLECT",
    "RegExp": "regexp.REGEXP",
    "Set": "set.SET",
    "String": "string.STRING",
    "SuppressedError": "error.SUPPRESSED_ERROR",
    "Symbol": "symbol.SYMBOL",
    "SyntaxError": "error.SYNTAX_ERROR",
    "TypeError": "error.TYPE_ERROR",
    "URIError": "error.URI_ERROR",
    "Uint16Array": "binary.typed_array.UINT16",
    "Uint32Array": "binary.typed_array.UINT32",
    "Uint8Array": "binary.typed_array.UINT8",
    "Uint8ClampedArray": "binary.typed_array.UINT8_CLAMPED",
    "WeakMap": "weak.WEAK_MAP",
    "WeakRef": "weak.WEAK_REF",
    "WeakSet": "weak.WEAK_SET",
    "decodeURI": "uri.DECODE_URI",
    "decodeURIComponent": "uri.DECODE_URI_COMPONENT",
    "encodeURI": "uri.ENCODE_URI",
    "encodeURIComponent": "uri.ENCODE_URI_COMPONENT",
    "escape": "uri.ESCAPE",
    "eval": "function.EVAL",
    "isFinite": "number.IS_FINITE",
    "isNaN": "number.IS_NAN",
    "parseFloat": "number.PARSE_FLOAT",
    "parseInt": "number.PARSE_INT",
    "unescape": "uri.UNESCAPE",
}
# Intrinsics that no global names, and that code outside their module asks the realm for.
HIDDEN = {
    "Array.prototype.values": "array.VALUES",
    "AsyncFunction": "generator.ASYNC_FUNCTION",
    "AsyncGeneratorFunction": "generator.ASYNC_GENERATOR_FUNCTION",
    "AsyncGeneratorPrototype": "generator.ASYNC_GENERATOR_PROTOTYPE",
    "AsyncIteratorPrototype": "generator.ASYNC_ITERATOR_PROTOTYPE",
    "GeneratorFunction": "generator.GENERATOR_FUNCTION",
    "GeneratorPrototype": "generator.GENERATOR_PROTOTYPE",
    "ThrowTypeError": "function.THROW_TYPE_ERROR",
}


@cache
def find_blueprint(name: str) -> Blueprint:
    if name.endswith(".prototype"):
        constructor = find_blueprint(name.removesuffix(".prototype"))
        assert isinstance(constructor, ClassBlueprint)
        return constructor.prototype
    blueprint: Blueprint = load(f"engine.builtins.{GLOBALS.get(name) or HIDDEN[name]}")
    return blueprint
