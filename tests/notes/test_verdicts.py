"""The notes in tests/conformance/notes and claims, against their model-labelled verdicts."""

import json
from pathlib import Path

import pytest

from whatlogs.notes.checking import Fixing, check_text

FOLDER = Path(__file__).parent.parent / "conformance"
EXPECTED = {
    f"{kind}/{name}": snippets
    for kind in ("notes", "claims")
    for name, snippets in json.loads((FOLDER / kind / "verdicts.json").read_text("utf-8")).items()
}
NOTES = [name for name in EXPECTED if name.startswith("notes/")]
WORST_LAST = ["unclaimed", "unchecked", "ok", "racy", "wrong"]
SAVED_AS = {
    "CRLF and a BOM": lambda text: "\ufeff" + text.replace("\n", "\r\n"),
    "trailing spaces": lambda text: text.replace("\n", "  \n"),
    "no-break spaces": lambda text: text.replace(" ", "\xa0"),
}


def read(name):
    return (FOLDER / name).read_text("utf-8")


def summary(text, name):
    return [(each.line, each.end_line, each.claim_line, each.status) for each in check_text(text, name).verdicts]


@pytest.mark.parametrize("name", EXPECTED)
def test_verdicts(name):
    verdicts, wrong, misses = check_text(read(name), name).verdicts, [], []
    for snippet in EXPECTED[name]:
        found = [each for each in verdicts if each.line <= snippet["to"] and snippet["from"] <= each.end_line]
        status = max((each.status for each in found), key=WORST_LAST.index, default="unclaimed")
        may_be_unread = snippet["optional"] or snippet["status"] == "unclaimed"
        if status != snippet["status"] and not (may_be_unread and status in ("unclaimed", "unchecked")):
            misses.append((snippet["from"], snippet["status"], status))
        wrong += found if snippet["status"] == "wrong" else []
    assert misses == []
    assert [each for each in verdicts if each.status == "wrong" and each not in wrong] == []


@pytest.mark.parametrize("save", SAVED_AS.values(), ids=SAVED_AS)
@pytest.mark.parametrize("name", NOTES)
def test_how_a_note_is_saved_changes_no_verdict(name, save):
    assert summary(save(read(name)), name.upper()) == summary(read(name), name)


@pytest.mark.parametrize("name", NOTES)
def test_every_wrong_claim_is_fixed(name):
    report = check_text(read(name), name, Fixing.WRITE | Fixing.UNSAFE)
    assert [each for each in report.verdicts if each.status == "wrong"] == []
