import pytest

from whatlogs.cli.wildcards import expanded

EXPANSIONS = {
    "files, in order": ("-q *.js", "-q [id].js a.js b.js"),
    "one character": ("check ?.js", "check a.js b.js"),
    "brackets are part of the name": ("[id]*", "[id].js"),
    "no match": ("*.ts", "*.ts"),
    "a pattern for the program": ("check . --exclude *.js", "check . --exclude *.js"),
    "a selector": ("a.js --click *", "a.js --click *"),
    "a printed line": ("why a.js * 1", "why a.js * 1"),
}


@pytest.mark.parametrize(("typed", "expected"), EXPANSIONS.values(), ids=EXPANSIONS)
def test_wildcards(tmp_path, monkeypatch, typed, expected):
    for name in ("b.js", "a.js", "[id].js"):
        (tmp_path / name).touch()
    monkeypatch.chdir(tmp_path)
    assert expanded(typed.split()) == expected.split()
