"""Claims in the middle of a chain, and a call's value after what it prints."""

import pytest

from whatlogs.notes.checking import check_text

CHAIN = "Promise.resolve(41)\n  .then({}) // {}\n  .then(() => 50)\n  .then(console.log); // {}"
CALL = "function f() { console.log('a'); return 42; }\nf();\n// 'a'\n// "
NOTES = {
    "a printer that is handed over": (CHAIN.format("console.log", 41, 50), "ok ok"),
    "a wrong link": (CHAIN.format("console.log", 42, 50), "wrong ok"),
    "a wrong last link": (CHAIN.format("console.log", 41, 41), "ok wrong"),
    "a wrong arrow": (CHAIN.format("x => console.log(x)", 42, 50), "wrong ok"),
    "a link that never runs": ("Promise.resolve(41)\n  .catch(console.log) // 41\n  .then(() => {});", "unchecked"),
    "a print and a value": (CALL + "42", "ok"),
    "a print and a wrong value": (CALL + "43", "wrong"),
    "a pending promise": ("console.log(Promise.resolve().then(() => 7)); // Promise {<fulfilled>: 7}", "wrong"),
    "a promise at a prompt": ("Promise.resolve().then(() => 7); // Promise {<fulfilled>: 7}", "unchecked"),
}


@pytest.mark.parametrize(("code", "statuses"), NOTES.values(), ids=NOTES)
def test_a_claim(code, statuses):
    verdicts = check_text(f"```js\n{code}\n```\n", "a.md").verdicts
    assert [each.status.value for each in verdicts] == statuses.split()
