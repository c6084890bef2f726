import pytest

from whatlogs import solve

CASES = {
    "fields overflow": (
        "log(new Date(2020, 12, 0), new Date(Date.UTC(99, 1, 29)), new Date(8.64e15), new Date(-1))",
        ["2020-12-31T00:00:00.000Z 1999-03-01T00:00:00.000Z +275760-09-13T00:00:00.000Z 1969-12-31T23:59:59.999Z"],
    ),
    "setters": (
        "const d = new Date(0); d.setMonth(13, 31); d.setUTCHours(25, 1); log(d, d.getDay(), d.getYear())",
        ["1971-03-04T01:01:00.000Z 4 71"],
    ),
    "standard text": (
        "log(new Date('2020-02'), new Date('2020-01-02T03:04:05.6+08:00'), Date.parse('2020-13-01'))",
        ["2020-02-01T00:00:00.000Z 2020-01-01T19:04:05.600Z NaN"],
    ),
    "other text": (
        "log(new Date('2020/1/2 3:04 PM'), new Date('March 7, 2021'), new Date('1/2/2020'))",
        ["2020-01-02T15:04:00.000Z 2021-03-07T00:00:00.000Z 2020-01-02T00:00:00.000Z"],
    ),
    "its own text": (
        "const d = new Date(1e12); log(Date.parse(d) === +d, Date.parse(d.toUTCString()) === +d)",
        ["true true"],
    ),
    "formats": (
        "const d = new Date(0); log(d + 1); log(d.toUTCString()); log(d.toLocaleString())",
        [
            "Thu Jan 01 1970 00:00:00 GMT+0000 (Coordinated Universal Time)1",
            "Thu, 01 Jan 1970 00:00:00 GMT",
            "1/1/1970, 12:00:00 AM",
        ],
    ),
    "invalid": (
        "const d = new Date('x'); log(d.getDay(), `${d}`, JSON.stringify(d)); d.toISOString()",
        ["NaN Invalid Date null", "RangeError: Invalid time value"],
    ),
    "a busy wait ends": ("const t = Date.now(); while (Date.now() - t < 50); log(new Date() - t >= 50)", ["true"]),
}


@pytest.mark.parametrize(("code", "expected"), CASES.values(), ids=CASES)
def test_date(logged, code, expected):
    assert logged(code) == expected


@pytest.mark.parametrize("code", ["new Date('day 1')", "Date.parse('1/2/3')"])
def test_an_unusual_format_is_not_guessed(code):
    answer = solve(code, runtime="node")
    assert not answer.outcomes
    assert "Date.parse" in answer.message.replace(",", "")


@pytest.mark.parametrize(
    ("value", "assumes"),
    [("Date.now()", True), ("new Date(0).getHours()", True), ("new Date('2020-01-01').getUTCDay()", False)],
)
def test_the_clock_and_the_zone_are_declared(value, assumes):
    assert bool(solve(f"console.log({value})", runtime="node").assumptions) == assumes
