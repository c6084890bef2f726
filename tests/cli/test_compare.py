import pytest

from whatlogs.cli import main
from whatlogs.model import limits

LOGGERS = "const [a, b, c] = ['a', 'b', 'c'].map(name => () => console.log(name));\n"

DIFFERENCES = {
    "await": ("(async () => { await Promise.resolve(); a() })(); Promise.resolve().then(b)", "[await-in-node10]"),
    "modules": ("Promise.resolve().then(a); process.nextTick(b)", "[module-is-a-microtask]"),
    "batches": ("setTimeout(() => Promise.resolve().then(a), 20); setTimeout(b, 20)", "[node10-drains-per-batch]"),
    "zero": ("setTimeout(a, 1); setTimeout(b, 0)", "[zero-delay-is-one]"),
    "a missing global": ("a(); setImmediate(b)", "browser: the run throws ReferenceError: setImmediate"),
    "spelling": ("console.log([1, 2])", 'line 1 is "[ 1, 2 ]", not "(2) [1, 2]"'),
    "an exit": ("setTimeout(() => { throw 1 }); setTimeout(a, 50)", "[uncaught-error-exits]"),
    "none": ("setTimeout(a); b()", "Chromium, Firefox and Node 10, 24 and 26 all print the same."),
    "counterparts that agree": ("setTimeout(a, 1); setTimeout(b, 0)", "node26 = node, node26-esm = node-esm."),
    "a module in Node 26": ("Promise.resolve().then(a); process.nextTick(b)", "Node 26 runs an ES module with no"),
    "a file in Node 26": ("require('fs').readFile(__filename, a); setImmediate(b)", "a small file in one job"),
    "import() in Node 26": (
        "import('node:os').then(a); let p = Promise.resolve(); for (let n = 0; n < 7; n++) p = p.then(); p.then(b)",
        "Node 26 takes fewer microtasks than Node 24",
    ),
    "a builtin of Node 26": ("[].concat(Map.prototype.getOrInsert ? a() : b())", "the same built-in names"),
    "timers in Firefox": (
        "const { port1, port2 } = new MessageChannel(); port1.onmessage = () => { b(); port1.close() };"
        " setTimeout(a); port2.postMessage(0); setTimeout(c)",
        "In Firefox, the timers that are due share one place",
    ),
}


def run(tmp_path, capsys, code, *arguments):
    (tmp_path / "a.js").write_text(LOGGERS + code)
    with pytest.raises(SystemExit) as exit:
        main([*arguments, str(tmp_path / "a.js"), "--lang", "en"])
    assert exit.value.code == 0
    return " ".join(capsys.readouterr().out.split())


@pytest.mark.parametrize(("code", "expected"), DIFFERENCES.values(), ids=DIFFERENCES)
def test_compare_names_the_first_difference(tmp_path, capsys, code, expected):
    assert expected in run(tmp_path, capsys, code, "compare")


def test_runtimes_that_agree_share_a_column(tmp_path, capsys):
    assert run(tmp_path, capsys, DIFFERENCES["await"][0], "compare").startswith("browser, node, node-esm │ node10")


def test_a_race_names_its_rivals_and_what_decides(tmp_path, capsys):
    page = run(tmp_path, capsys, "setTimeout(a);\nsetImmediate(b)", "solve")
    assert "‹setTimeout callback› (line 2) gets ahead of ‹setImmediate callback› (line 3)" in page
    assert "next millisecond" in page


RANDOM_DELAYS = "for (const log of [a, b, c]) setTimeout(log, Math.random() * 4)"
NOT_KNOWN = {
    "a cut-off run": ("a(); setTimeout(b); for (let i = 0; i < 1e9; i++) c.n = i % 7", "after that is not known"),
    "random delays": (RANDOM_DELAYS, "example values"),
    "the clock": ("const t = Date.now(); a(); setTimeout(() => console.log(`${Date.now() - t}`), 9)", "example values"),
}


@pytest.mark.parametrize(("code", "expected"), NOT_KNOWN.values(), ids=NOT_KNOWN)
def test_what_is_not_known_is_neither_agreement_nor_a_difference(tmp_path, capsys, monkeypatch, code, expected):
    monkeypatch.setattr(limits, "FUEL", 100_000)
    page = run(tmp_path, capsys, code, "compare")
    assert expected in page
    assert "print the same" not in page
    assert "≠ node" not in page


def test_a_difference_that_no_value_changes_is_named_among_examples(tmp_path, capsys):
    code = DIFFERENCES["await"][0] + "; console.log(`${Math.random()}`)"
    assert "[await-in-node10]" in run(tmp_path, capsys, code, "compare")


@pytest.mark.parametrize("name", ["out.html", "out.md"])
def test_an_export_does_not_count_examples_as_possibilities(tmp_path, capsys, name):
    run(tmp_path, capsys, RANDOM_DELAYS, "export", "-o", str(tmp_path / name))
    text = (tmp_path / name).read_text("utf-8")
    assert "examples, not a list of all" in text
    assert "possibilities" not in text
    assert "timing allows" not in text


def test_a_page_lists_the_orders_that_it_has_no_room_to_step_through(tmp_path, capsys, monkeypatch):
    monkeypatch.setattr("whatlogs.render.export.tabs.EVENTS_PER_GROUP", 1)
    run(tmp_path, capsys, "setTimeout(a); setImmediate(b)", "export", "-r", "node", "-o", str(tmp_path / "out.html"))
    text = (tmp_path / "out.html").read_text("utf-8")
    assert text.count("data-view=") == 1
    assert "Output 2 of 2, shown without its steps" in text


def test_an_incomplete_search_gives_no_total(tmp_path, capsys, monkeypatch):
    monkeypatch.setattr(limits, "OUTCOMES", 2)
    page = run(tmp_path, capsys, "setTimeout(a); setImmediate(b); setTimeout(c)", "solve")
    assert "Output 2 of 2 or more" in page


REWORDED = {
    "an error": ("try { a.b.c } catch (error) { console.log(error.message) }", "Firefox differs from Chromium only in"),
    "an uncaught error": ("a(); null.x", "Firefox differs from Chromium only in"),
    "a version": ("console.log(process.version)", "Node 26 differs from Node 24 only in"),
}


@pytest.mark.parametrize(("code", "expected"), REWORDED.values(), ids=REWORDED)
def test_other_wording_gets_a_sentence_and_no_column(tmp_path, capsys, code, expected):
    page = run(tmp_path, capsys, code, "compare")
    assert expected in page
    assert not {"firefox", "node26"} & set(page.partition("──")[0].replace(",", " ").split())


def test_an_export_has_a_tab_for_node_26_only_where_it_differs(tmp_path, capsys):
    for key, differs in (("a file in Node 26", True), ("none", False)):
        run(tmp_path, capsys, DIFFERENCES[key][0], "export", "-o", str(tmp_path / f"{differs}.html"))
        assert ("small file in one job" in (tmp_path / f"{differs}.html").read_text("utf-8")) is differs
