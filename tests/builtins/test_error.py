import pytest

CASES = {
    "a suppressed error": (
        "const e = new SuppressedError(1, 2, 'm'); log(`${e}`, e.error, e.suppressed)",
        ["SuppressedError: m 1 2"],
    ),
    "new is optional": ("log(String(RangeError('a')), TypeError() instanceof Error)", ["RangeError: a true"]),
    "the cause is kept but not listed": (
        "const e = new Error('a', {cause: 1}); log(e.cause, Object.keys(e))",
        ["1 []"],
    ),
    "own keys are in V8's order": (
        "log(Reflect.ownKeys(new Error('a', {cause: 1})))",
        ["[ 'stack', 'message', 'cause' ]"],
    ),
    "an aggregate copies its errors": (
        "const e = new AggregateError(new Set([1, 2]), 'a'); log(e.errors, e.message)",
        ["[ 1, 2 ] a"],
    ),
    "a subclass inherits the name": (
        "class A extends Error {} log(String(new A('a')), new A() instanceof A)",
        ["Error: a true"],
    ),
    "the stack sees a later name": (
        "const e = new Error('a'); e.name = 'Late'; log(e.stack.split('\\n')[0])",
        ["Late: a"],
    ),
    "the stack is written once": (
        "const e = new Error('a'); e.stack; e.name = 'Late'; log(e.stack.split('\\n')[0])",
        ["Error: a"],
    ),
    "any object can capture a stack": (
        "const o = {name: 'A', message: 'b'}; Error.captureStackTrace(o); log(o.stack.split('\\n')[0])",
        ["A: b"],
    ),
    "a limit of zero leaves no frames": ("Error.stackTraceLimit = 0; log(new Error('a').stack.length)", ["8"]),
}


@pytest.mark.parametrize(("code", "expected"), CASES.values(), ids=CASES)
def test_error(logged, code, expected):
    assert logged(code) == expected
