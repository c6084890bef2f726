"""Buffers and their views. The lines are those that Node prints."""

import pytest

from whatlogs import solve

CASES = {
    "views share bytes": (
        "const b = new ArrayBuffer(4); new Uint16Array(b, 2)[0] = 258; new DataView(b).setInt16(0, -2); log(b)",
        ["ArrayBuffer { [Uint8Contents]: <ff fe 02 01>, [byteLength]: 4 }"],
    ),
    "a subarray shares and a slice copies": (
        "const u = Uint8Array.of(1, 2, 3); u.subarray(1).fill(9); u.slice().fill(0); log(u)",
        ["Uint8Array(3) [ 1, 9, 9 ]"],
    ),
    "mapping wraps": ("log(Int8Array.from('12', Number).map(x => x * 100))", ["Int8Array(2) [ 100, -56 ]"]),
    "sorting by value": ("log(Float32Array.of(NaN, 10, 0, 9, -0).sort())", ["Float32Array(5) [ -0, 0, 9, 10, NaN ]"]),
    "an overlapping set": ("const u = Uint8Array.of(1, 2, 3); u.set(u.subarray(0, 2), 1); log(u.join())", ["1,1,2"]),
    "BigInts": ("log(new BigUint64Array([-1n]))", ["BigUint64Array(1) [ 18446744073709551615n ]"]),
    "a view follows a resize": (
        "const b = new ArrayBuffer(1, { maxByteLength: 4 }), u = new Uint8Array(b); b.resize(3); log(u.length)",
        ["3"],
    ),
    "a transfer detaches": (
        "const u = Uint8Array.of(7); log(structuredClone(u, { transfer: [u.buffer] }), u, u.buffer)",
        ["Uint8Array(1) [ 7 ] Uint8Array(0) [] ArrayBuffer { (detached), [byteLength]: 0 }"],
    ),
    "text": (
        "const u = new TextEncoder().encode('中'); log(new TextDecoder().decode(u.buffer), Buffer.from(u))",
        ["中 <Buffer e4 b8 ad>"],
    ),
    "encoded text": ("log(Buffer.from('aGk=', 'base64'), Buffer.from('fF', 'hex'))", ["<Buffer 68 69> <Buffer ff>"]),
    "a misaligned view": (
        "new Int16Array(new ArrayBuffer(4), 1)",
        ["RangeError: start offset of Int16Array should be a multiple of 2"],
    ),
    "reading past the end": (
        "new DataView(new ArrayBuffer(1)).getInt16(0)",
        ["RangeError: Offset is outside the bounds of the DataView"],
    ),
}


@pytest.mark.parametrize(("code", "expected"), CASES.values(), ids=CASES)
def test_binary_data(logged, code, expected):
    assert logged(code) == expected


@pytest.mark.parametrize(
    ("runtime", "line"), [("node10", "ArrayBuffer { byteLength: 2 }"), ("browser", "ArrayBuffer(2)")]
)
def test_each_console_prints_a_buffer_its_own_way(runtime, line):
    (outcome,) = solve("console.log(new ArrayBuffer(2))", runtime).outcomes
    assert outcome.lines == [line]
