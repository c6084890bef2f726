import pytest

from whatlogs import solve

CASES = {
    "stack and queue": (
        "const a = [1]; a.push(2, 3); a.unshift(0); log(a.pop(), a.shift(), a, [].pop())",
        ["3 0 [ 1, 2 ] undefined"],
    ),
    "splice": (
        "const a = [1, 2, 3, 4]; log(a.splice(1, 2, 'x'), a.splice(-1), a.splice(), a)",
        ["[ 2, 3 ] [ 4 ] [] [ 1, 'x' ]"],
    ),
    "holes are kept": (
        "const a = [1, , 3]; log(a.map(x => x * 2), a.concat([, 5]), a.slice(1))",
        ["[ 2, <1 empty item>, 6 ] [ 1, <1 empty item>, 3, <1 empty item>, 5 ] [ <1 empty item>, 3 ]"],
    ),
    "holes are skipped or read": (
        "const a = [, 1]; log(a.indexOf(undefined), a.includes(undefined), a.findIndex(x => !x))",
        ["-1 true 0"],
    ),
    "a hole shows the prototype": (
        "Array.prototype[1] = 'p'; const a = [0, , 2]; a.shift(); log(Object.hasOwn(a, 0), a[0])",
        ["true p"],
    ),
    "array-likes": (
        "const o = {0: 'a', 1: 'b', length: 2}; [].reverse.call(o); [].push.call(o, 'c'); log(o)",
        ["{ '0': 'b', '1': 'a', '2': 'c', length: 3 }"],
    ),
    "length is read once": ("const a = [1, 2]; a.forEach(x => a.push(x)); log(a)", ["[ 1, 2, 1, 2 ]"]),
    "iterators are live": (
        "const a = [1]; for (const x of a) if (x < 3) a.push(x + 1); log([...a.entries()])",
        ["[ [ 0, 1 ], [ 1, 2 ], [ 2, 3 ] ]"],
    ),
    "reduce": (
        "log([1, 2, 3].reduceRight((s, x) => s + x, ''), [7].reduce(log)); [].reduce(log)",
        ["321 7", "TypeError: Reduce of empty array with no initial value"],
    ),
    "default order is by text": (
        "log([10, undefined, 9, , 1].sort(), [10, 9].toSorted((a, b) => a - b))",
        ["[ 1, 10, 9, undefined, <1 empty item> ] [ 9, 10 ]"],
    ),
    "order of comparisons": (
        "let s = ''; [3, 2, 2, 5, 1, 4].sort((a, b) => (s += `${a}${b} `, a - b)); log(s.trim())",
        ["23 22 23 22 52 53 13 12 12 42 45 43"],
    ),
    "long sorts are stable": (
        "log(Array.from({length: 99}, (_, i) => i).sort((a, b) => a % 3 - b % 3).slice(31, 35))",
        ["[ 93, 96, 1, 4 ]"],
    ),
    "a comparator must be a function": (
        "[].sort(1)",
        ["TypeError: The comparison function must be either a function or undefined: 1"],
    ),
    "a cycle joins as nothing": (
        "const a = [1]; a.push(a, null, [2, 3]); log(a.join('-'), Array(3).join('ab'))",
        ["1---2,3 abab"],
    ),
    "flat": (
        "log([1, [2, [3, , [4]]]].flat(Infinity), [1, 2].flatMap(x => [x, [x]]))",
        ["[ 1, 2, 3, 4 ] [ 1, [ 1 ], 2, [ 2 ] ]"],
    ),
    "copies": (
        "const a = [1, 2, 3]; log(a.toReversed(), a.toSpliced(0, 1), a.with(-1, 0)); a.with(3, 0)",
        ["[ 3, 2, 1 ] [ 2, 3 ] [ 1, 2, 0 ]", "RangeError: Invalid index : 3"],
    ),
    "fill and copyWithin": (
        "log(Array(4).fill(1, 1, -1), [1, 2, 3, 4].copyWithin(1, 0))",
        ["[ <1 empty item>, 1, 1, <1 empty item> ] [ 1, 1, 2, 3 ]"],
    ),
    "species": (
        "class A extends Array {} log(A.of(1).map(x => x), A.from('ab').filter(Boolean))",
        ["A(1) [ 1 ] A(2) [ 'a', 'b' ]"],
    ),
    "a long run of holes": (
        "const a = Array(1e6); a[999999] = 1; log(a.indexOf(1), a.filter(x => x))",
        ["999999 [ 1 ]"],
    ),
    "frozen": ("Object.freeze([1]).push(2)", ["TypeError: Cannot add property 1, object is not extensible"]),
    "invalid length": (
        "log(Array(2), Array('2')); Array(-1)",
        ["[ <2 empty items> ] [ '2' ]", "RangeError: Invalid array length"],
    ),
    "fromAsync": (
        "Array.fromAsync([1, Promise.resolve(2)], async x => x * 2).then(log); log('first')",
        ["first", "[ 2, 4 ]"],
    ),
}


@pytest.mark.parametrize(("code", "expected"), CASES.values(), ids=CASES)
def test_array(logged, code, expected):
    assert logged(code) == expected


@pytest.mark.parametrize("code", ["Array(1e9).fill(0)", "Array(1e9).toReversed()", "Array(4e6).concat(Array(4e6))"])
def test_an_array_past_the_limit_is_refused(code):
    answer = solve(code, runtime="node")
    assert not answer.outcomes
    assert "5000000" in answer.message.replace(",", "")
