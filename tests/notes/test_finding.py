"""What is found in a note: its snippets, what each continues, and the files of a program."""

import pytest

from whatlogs.model.verdicts import Status
from whatlogs.notes.checking import check_text
from whatlogs.notes.discovery import files_under
from whatlogs.notes.finding.collecting import find_snippets


def note(*blocks):
    """Each block is a `js` fence, unless it is a directive, a heading or a fence already."""
    return "\n\n".join(
        each if each.startswith(("<!--", "{/*", "#", "```")) else f"```js\n{each}\n```" for each in blocks
    )


def last_snippet(*blocks):
    return find_snippets(note(*blocks), "note.md")[-1]


CONTEXTS = {
    "nothing is missing": (["let a = 1;", "let a = 2; a;"], [[]]),
    "the nearest declaration": (["let a = 1;", "let a = 2;", "let b;", "a;"], [[1], []]),
    "through another fence": (["let a = 1;", "const f = () => a;", "f();"], [[0, 1], []]),
    "under another heading": (["let a = 1;", "# Next", "a;"], [[0], []]),
    "a name that is declared later": (["const f = () => g();", "function g() {}", "f();"], [[0, 1], []]),
    "a method call between": (["let a = [];", "a.push(1);", "console.log(a);", "a;"], [[0, 1], [0], []]),
    "an assignment between": (["let a;", "[a] = [1];", "a;"], [[0, 1], [0], []]),
    "passed to a function": (["let a = {};", "Object.freeze(a);", "a;"], [[0, 1], [0], []]),
    "changed through an alias": (["let a = {}, b = a;", "b.c = 1;", "a;"], [[0, 1], [0], []]),
    "a function with state": (["let n = 0; const f = () => ++n;", "f();", "f();"], [[0, 1], [0], []]),
    "a function that counts on itself": (["function f() { f.n++; }", "f();", "f.n;"], [[0, 1], [0], []]),
    "a function without state": (["const f = (n) => n + 1;", "f(1);", "f(2);"], [[0], []]),
    "a global": (["globalThis.a = 1;", "window.a;"], [[0], []]),
    "an implicit global": (["a = 1;", "a;"], [[0], []]),
    "a prototype": (["Array.prototype.last = 1;", "[].last;"], [[0], []]),
    "a defined property": (["Object.defineProperty(Array.prototype, 'last', {});", "[].last;"], [[0], []]),
    "a patch that is not named": (["Object.prototype.a = 1;", "for (const key in {}) key;"], [[], [0]]),
    "parameters and locals": (["let a, b, c;", "(({ a }, ...b) => { try {} catch (c) { a + b + c; } })();"], [[]]),
    "a block's names stay in it": (["{ let a; var b; }", "let c;", "a;"], [[]]),
    "var leaves its block": (["for (var i of []) {}", "i;"], [[0], []]),
    "beside a syntax error": (["let a = 1;\nlet b = ;", "a;"], [[0], []]),
    "names outside ASCII": (["let 甲 = 1;", "let 乙 = 2;", "甲;"], [[0], []]),
    "TypeScript": (["```ts\nclass A { b: number = 1 }\n```", "```ts\nnew A();\n```"], [[0], []]),
    "told to continue": (["let a;", "a = 1;", "<!-- whatlogs: continues -->", "1 + 1;"], [[0, 1]]),
    "told to stand alone": (["let a;", "{/* whatlogs: standalone */}", "a;"], [[]]),
    "too many changes to follow": (["let a = 0;", *["a++;"] * 2000, "a;"], [[]]),
    "many calls that change nothing": (["function f() {}", *["f();"] * 200], [[0], []]),
}


@pytest.mark.parametrize(("blocks", "expected"), CONTEXTS.values(), ids=CONTEXTS)
def test_contexts(blocks, expected):
    snippet = last_snippet(*blocks)
    assert [[snippet.note.index(other) for other in context] for context in snippet.contexts] == expected


FILES = {
    "a lone title": (["// app.js\nconsole.log(1);"], []),
    "titles that do not refer to each other": (["// a.js\nf();", "// b.js\ng();"], []),
    "a product's name": (["// Node.js\nf();\n// Vue.js\ng();"], []),
    "two in one fence": (["// main.js\nimport './a.js';\n\n// 📁 a.js\nf();"], ["main.js", "a.js"]),
    "Twoslash": (["// @filename: a.ts\nf();\n// @filename: b.ts\nimport './a';"], ["b.ts", "a.ts"]),
    "fence titles": (['```js title="a.js"\nf();\n```', "```js:b.js\nrequire('./a');\n```"], ["b.js", "a.js"]),
    "imported by an earlier fence": (["import './a.js';", "// a.js\nf();"], ["snippet.js", "a.js"]),
    "a package of the same name": (["// fs.js\nf();", "require('fs');"], []),
    "a cycle": (
        ["// main.js\nrequire('./a');", "// a.js\nrequire('./b');", "// b.js\nrequire('./a');"],
        ["main.js", "a.js", "b.js"],
    ),
}


@pytest.mark.parametrize(("blocks", "expected"), FILES.values(), ids=FILES)
def test_files(blocks, expected):
    assert [file.name for file in last_snippet(*blocks).files] == expected


def test_a_file_spans_its_own_lines():
    snippet = last_snippet("// a.js\nf();\n\n// b.js\ng();")
    assert [file.span.text for file in snippet.files] == ["// b.js\ng();", "// a.js\nf();"]


@pytest.mark.parametrize(
    ("info", "extension"),
    [
        *((info, ".js") for info in ("js[a.js]{2}", "{.js}", "javascript=", "js run", "js:title", "jsx", "JS{1,3}")),
        *((info, ".mjs") for info in ("js esm", 'js title="a.mjs"', "js type=module", "mjs")),
        ('js title="module.js"', ".js"),
        ("ts twoslash", ".ts"),
    ],
)
def test_fence_options(info, extension):
    assert last_snippet(f"```{info}\n1 + 1; // 2\n```").extension == extension


CODE = {
    "a bare expression": (note("[] == ![] // true"), ["[] == ![] // true"]),
    "a bare name": (note("let a = 1", "a // 1"), ["let a = 1", "a // 1"]),
    "a bare literal": (note("0b11 // 3"), ["0b11 // 3"]),
    "output": (note("console.log(a)", "start\n[1, 2]\nend // later"), ["console.log(a)"]),
    "output in comments": (note("console.log(a)", "// 1"), ["console.log(a)"]),
    "JSON is not JavaScript": ("```json\n[1];\n```", []),
    "in a box": ('````warn header="`f` is odd"\nText.\n```js\nf();\n```\n````\n```js\ng();\n```', ["f();", "g();"]),
    "after a stray marker": ("```\n\nText.\n\n```js\nf();\n```", ["f();"]),
    "an example of Markdown": ("````md\n```js\nf();\n```\n````", []),
    "highlighted": (note("f(*!*1*/!*);"), ["f(1);       "]),
}


@pytest.mark.parametrize(("text", "expected"), CODE.values(), ids=CODE)
def test_what_is_code(text, expected):
    assert [snippet.code for snippet in find_snippets(text, "note.md")] == expected


def test_comments_are_told_from_regular_expressions_and_templates():
    snippet = last_snippet("/[//']/.test('é'); // one\n`${1 /* two */} // no`;\n// three")
    found = [(comment.text.text, comment.beside_code, comment.code_line) for comment in snippet.comments]
    assert found == [("one", True, 1), ("two", True, 2), ("three", False, 2)]


ASCIIDOC = """\
== Timers

{directive}
[source,js]
.A title
----
setTimeout(() => console.log('b')); // <1>
console.log('a'); <2>
----
<1> Runs later.
<2> Runs at once.

Output:

....
{output}
....
"""


@pytest.mark.parametrize(
    ("directive", "output", "expected"),
    [("", "a\nb", [Status.OK]), ("", "b\na", [Status.WRONG]), ("// whatlogs: ignore", "b\na", [])],
)
def test_asciidoc(directive, output, expected):
    report = check_text(ASCIIDOC.format(directive=directive, output=output), "note.adoc")
    assert [verdict.status for verdict in report.verdicts] == expected


def test_asciidoc_listings_without_a_language_or_delimiters():
    text = ":source-language: js\n\n[source]\nf();\n\n////\n[source,js]\ng();\n////\n\n[,ts]\n----\nh();\n----\n"
    assert [snippet.code for snippet in find_snippets(text, "note.asc")] == ["f();", "h();"]


def test_a_folder_check_finds_asciidoc(tmp_path):
    for name in ("a.adoc", "b.asciidoc", "c.asc"):
        (tmp_path / name).touch()
    assert len(files_under([str(tmp_path)])) == 3


def test_default_runtimes_give_way_to_what_a_snippet_says():
    text = note("f();", "<!-- whatlogs: runtime=browser -->", "g();", "```js esm\nh();\n```")
    snippets = find_snippets(text, "note.md", runtimes=["node10"])
    assert [snippet.directives for snippet in snippets] == [["runtime=node10"], ["runtime=browser"], []]
