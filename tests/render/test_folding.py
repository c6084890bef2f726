from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from whatlogs.analysis.folding import repeats

REPEATS = {
    "a short loop stays": ("aaaaa", "aaaaa"),
    "a long one keeps its first two rounds and its last": ("xaaaaaaaaay", "xaa…ay"),
    "a cycle of two": ("ab" * 20, "abab…ab"),
    "a cycle that ends part-way": ("abc" * 9 + "ab", "abcabc…abcab"),
    "two repeats": ("a" * 9 + "b" * 9, "aa…abb…b"),
}


@pytest.mark.parametrize(("units", "expected"), REPEATS.values(), ids=REPEATS)
def test_repeats(units, expected):
    parts = repeats([ord(unit) for unit in units])
    assert "".join(units[start] if stop == start + 1 else "…" for start, stop in parts) == expected


@settings(derandomize=True, max_examples=60, database=None)
@given(st.lists(st.tuples(st.lists(st.integers(0, 2), min_size=1, max_size=3), st.integers(1, 12)), min_size=1))
def test_the_parts_cover_every_unit_once_and_hide_nothing_new(cycles):
    shapes = [shape for cycle, rounds in cycles for shape in cycle * rounds]
    parts = list(repeats(shapes))
    assert (parts[0][0], parts[-1][1]) == (0, len(shapes))
    assert all(earlier[1] == later[0] for earlier, later in pairwise(parts))
    assert {shapes[start] for start, stop in parts if stop == start + 1} == set(shapes)
