import pytest

CASES = {
    "integer keys come first": ("log(Object.keys({b: 1, 2: 1, a: 1, 1: 1}))", ["[ '1', '2', 'b', 'a' ]"]),
    "assign runs getters and setters": (
        "Object.assign({set a(v) { log('set', v) }}, null, {get a() { return 1 }})",
        ["set 1"],
    ),
    "a defined property is hidden and fixed": (
        "log(Object.getOwnPropertyDescriptor(Object.defineProperty({}, 'a', {}), 'a'))",
        ["{", "  value: undefined,", "  writable: false,", "  enumerable: false,", "  configurable: false", "}"],
    ),
    "freezing is shallow": (
        "const o = Object.freeze({a: {}}); o.a.b = o.c = 1; log(o, Object.isFrozen(o), Object.isFrozen(o.a))",
        ["{ a: { b: 1 } } true false"],
    ),
    "a sealed object stays writable": (
        "const o = Object.seal({a: 1}); o.a++; log(o, delete o.a, Object.isFrozen(o))",
        ["{ a: 2 } false false"],
    ),
    "toString names the builtin": (
        "log([null, [], log, 1].map(v => Object.prototype.toString.call(v).slice(8, -1)))",
        ["[ 'Null', 'Array', 'Function', 'Number' ]"],
    ),
    "entries go there and back": (
        "log(Object.fromEntries(Object.entries({a: 1, b: 2}).reverse()))",
        ["{ b: 2, a: 1 }"],
    ),
    "groups have no prototype": (
        "log(Object.groupBy([1, 2, 3], n => n % 2))",
        ["[Object: null prototype] { '0': [ 2 ], '1': [ 1, 3 ] }"],
    ),
    "is tells zeros apart": ("log(Object.is(0, -0), Object.is(NaN, NaN))", ["false true"]),
    "legacy accessors are inherited": (
        "const o = {}; o.__defineGetter__('a', log); log(Object.create(o).__lookupGetter__('a') === log)",
        ["true"],
    ),
    "a prototype chain has no cycle": (
        "const o = {}; o.__proto__ = Object.create(o)",
        ["TypeError: Cyclic __proto__ value"],
    ),
    "the root prototype is immutable": (
        "Object.setPrototypeOf(Object.prototype, Object.create(null))",
        ["TypeError: Immutable prototype object 'Object.prototype' cannot have their prototype set"],
    ),
    "a prototype is an object or null": (
        "Object.create(1)",
        ["TypeError: Object prototype may only be an Object or null: 1"],
    ),
    "a fixed property cannot be redefined": (
        "Object.defineProperty(Object.freeze({a: 1}), 'a', {value: 2})",
        ["TypeError: Cannot redefine property: a"],
    ),
    "a descriptor is of one kind": (
        "Object.defineProperty({}, 'a', {get() {}, value: 1})",
        [
            "TypeError: Invalid property descriptor. Cannot both specify "
            "accessors and a value or writable attribute, #<Object>"
        ],
    ),
}


@pytest.mark.parametrize(("code", "expected"), CASES.values(), ids=CASES)
def test_object(logged, code, expected):
    assert logged(code) == expected
