import pytest

CASES = {
    "what has no text is dropped or null": (
        "log(JSON.stringify({a: undefined, b: [log, NaN, -0], c: Symbol()}), JSON.stringify(log))",
        ['{"b":[null,null,0]} undefined'],
    ),
    "toJSON runs before the replacer": (
        "log(JSON.stringify({a: {toJSON: key => key}}, (key, value) => key ? value + '!' : value))",
        ['{"a":"a!"}'],
    ),
    "a list chooses and orders keys": ("log(JSON.stringify({a: 1, b: 2, c: 3}, ['c', 'a']))", ['{"c":3,"a":1}']),
    "a gap indents": ("log(JSON.stringify({a: [1, {}]}, null, 2))", ["{", '  "a": [', "    1,", "    {}", "  ]", "}"]),
    "only lone surrogates are escaped": ("log(JSON.stringify('中😀\\ud800\\n'))", ['"中😀\\ud800\\n"']),
    "a BigInt has no text": ("JSON.stringify(1n)", ["TypeError: Do not know how to serialize a BigInt"]),
    "a circle is spelled out": (
        "const a = {b: [{}]}; a.b[0].c = a; JSON.stringify(a)",
        [
            "TypeError: Converting circular structure to JSON",
            "    --> starting at object with constructor 'Object'",
            "    |     property 'b' -> object with constructor 'Array'",
            "    |     index 0 -> object with constructor 'Object'",
            "    --- property 'c' closes the circle",
        ],
    ),
    "a long circle is shortened": (
        "const a = [[[[[]]]]]; a[0][0][0][0][0] = a; JSON.stringify(a)",
        [
            "TypeError: Converting circular structure to JSON",
            "    --> starting at object with constructor 'Array'",
            "    |     index 0 -> object with constructor 'Array'",
            "    |     index 0 -> object with constructor 'Array'",
            "    |     ...",
            "    |     index 0 -> object with constructor 'Array'",
            "    --- index 0 closes the circle",
        ],
    ),
    "values are parsed": (
        'log(JSON.parse(\' {"a": [-1.5e1, true, null], "__proto__": "\\\\ud83d\\\\ude00"} \'))',
        ["{ a: [ -15, true, null ], ['__proto__']: '😀' }"],
    ),
    "the reviver works from the inside": (
        "JSON.parse('{\"a\": [1.0]}', (key, value, {source}) => log([key, source]))",
        ["[ '0', '1.0' ]", "[ 'a', undefined ]", "[ '', undefined ]"],
    ),
    "empty text": ("JSON.parse('')", ["SyntaxError: Unexpected end of JSON input"]),
    "text that was undefined": ("JSON.parse(undefined)", ['SyntaxError: "undefined" is not valid JSON']),
    "an unquoted key": (
        "JSON.parse('{\\n a: 1}')",
        ["SyntaxError: Expected property name or '}' in JSON at position 3 (line 2 column 2)"],
    ),
    "a trailing comma": ("JSON.parse('[1,]')", ["SyntaxError: Unexpected token ']', \"[1,]\" is not valid JSON"]),
    "text after the value": (
        "JSON.parse('1 2')",
        ["SyntaxError: Unexpected non-whitespace character after JSON at position 2 (line 1 column 3)"],
    ),
    "an open string": (
        "JSON.parse('\"a')",
        ["SyntaxError: Unterminated string in JSON at position 2 (line 1 column 3)"],
    ),
    "a leading zero": ("JSON.parse('01')", ["SyntaxError: Unexpected number in JSON at position 1 (line 1 column 2)"]),
    "long text is quoted in part": (
        "JSON.parse('[1, 2, 3, 4, 5, x, 6, 7, 8, 9]')",
        ["SyntaxError: Unexpected token 'x', ...\" 3, 4, 5, x, 6, 7, 8\"... is not valid JSON"],
    ),
}


@pytest.mark.parametrize(("code", "expected"), CASES.values(), ids=CASES)
def test_json(logged, code, expected):
    assert logged(code) == expected
