"""Where a puzzle's other files come from, and which it can never read."""

import json
import os
import subprocess
import sys

import pytest

from whatlogs import solve

SECRET = "hunter2-token"
PRINTS_IT = f"console.log('{SECRET}');"
TWO_FILES = "// app.js\nconsole.log('app');\nimport './pot.js';\n\n// pot.js\nconsole.log('pot');\n"


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text if isinstance(text, str) else json.dumps(text), "utf-8")


def lines(code, runtime="auto", **options):
    answer = solve(code, runtime, **options)
    assert answer.outcomes, answer.message
    return answer.outcomes[0].lines + answer.outcomes[0].uncaught


def run(folder, *arguments):
    command = [sys.executable, "-m", "whatlogs", *arguments, "--lang", "en"]
    done = subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8", check=False)
    return done.stdout + done.stderr


def statuses(folder, path):
    output = run(folder, "check", path, "--format", "json")
    verdicts = json.JSONDecoder().raw_decode(output)[0]["results"]
    return [each["status"] for each in verdicts if each["status"] != "unclaimed"]


PASTES = {
    "name comments": (TWO_FILES, ["pot", "app"]),
    "the entry last": ("// a.js\nconsole.log(1);\n// b.js\nrequire('./a');\nconsole.log(2);", ["1", "2"]),
    "an entry with no name": ("console.log(require('./a.json').n);\n// a.json\n{\"n\": 3}", ["3"]),
    "fence titles": ("```js title=a.js\nconsole.log(1)\n```\n\nb.js:\n\n```js\nrequire('./a')\n```\n", ["1"]),
    "a command picks the entry": (
        "// a.js\nrequire('./b'); console.log('a');\n// b.js\nrequire('./a'); console.log('b');\n// node b.js",
        ["a", "b"],
    ),
    "an import for a bundler": ("// a.js\nexport default 4;\n// b.js\nimport a from './a';\nconsole.log(a);", ["4"]),
    "names that nothing loads are comments": ("// a.js\nlet n = 1;\n// b.js\nconsole.log(n);", ["1"]),
}


@pytest.mark.parametrize(("code", "expected"), PASTES.values(), ids=PASTES)
def test_a_paste_of_several_files(code, expected):
    assert lines(code) == expected


def test_a_cycle_with_no_clear_entry_has_no_answer():
    assert "which one starts" in solve("// a.js\nrequire('./b');\n// b.js\nrequire('./a');").message


def test_a_given_file_keeps_its_line_numbers():
    assert ":5" in solve("// main.js\nrequire('./a');\n\n// a.js\nrequire('child_process').exec('x');").message


def test_files_are_read_only_when_asked(tmp_path, monkeypatch):
    write(tmp_path, {"a.js": "console.log('a')"})
    monkeypatch.chdir(tmp_path)
    assert "--files" in solve("require('./a.js')", path="main.js").message
    assert lines("require('./a.js')", files=tmp_path) == ["a"]


PACKAGES = {
    "index": ({"index.js": "console.log('yes')"}, "require('p')"),
    "main": ({"package.json": {"main": "lib/x"}, "lib/x.js": "console.log('yes')"}, "require('p')"),
    "subpath": ({"fp/index.js": "console.log('yes')"}, "require('p/fp')"),
    "conditions": (
        {"package.json": {"exports": {"require": "./no.js", "import": "./a.mjs"}}, "a.mjs": "console.log('yes')"},
        "import 'p'",
    ),
    "pattern": ({"package.json": {"exports": {"./*": "./s/*.js"}}, "s/a.js": "console.log('yes')"}, "require('p/a')"),
    "type": ({"package.json": {"type": "module"}, "index.js": "if (!this) console.log('yes')"}, "import 'p'"),
    "production": ({"index.js": "if (process.env.NODE_ENV === 'production') console.log('yes')"}, "require('p')"),
}


@pytest.mark.parametrize(("files", "code"), PACKAGES.values(), ids=PACKAGES)
def test_a_package_in_the_nearest_node_modules(tmp_path, files, code):
    write(tmp_path / "node_modules/p", files)
    assert lines(code, files=tmp_path / "deep/er") == ["yes"]


def test_a_missing_package_gives_the_install_line(tmp_path):
    assert "npm install @no/such" in solve("require('@no/such/part')", files=tmp_path).message


@pytest.mark.parametrize(("generation", "version"), [("current", "3."), ("previous", "2.7.")])
def test_vue_is_one_instance_and_is_named(packages, generation, version):
    packages(generation)
    answer = solve("console.log(require('vue').ref === require('vue/dist/vue.js').ref)", "node")
    assert answer.outcomes[0].lines == ["true"]
    assert any(f"production build of vue {version}" in remark for remark in answer.remarks)


@pytest.mark.parametrize(
    ("code", "path"), [("import { ref } from 'vue'", "a.mjs"), ("process; React.x", "a.js"), ("process", "a.tsx")]
)
def test_components_run_in_the_browser(code, path):
    assert solve(code, path=path).runtime == "browser"


NOTE = "```js\n// a.js\nconsole.log('a');\n```\n\n```js\n// main.js\nrequire('./a');\nconsole.log('m');\n```\n"
NOTE += "\nOutput:\n\n```\n{}\n```\n"


@pytest.mark.parametrize(("claim", "status"), [("a\nm", "ok"), ("m\na", "wrong")])
def test_a_note_of_several_files_is_judged(tmp_path, claim, status):
    write(tmp_path, {"n.md": NOTE.format(claim)})
    assert statuses(tmp_path, "n.md") == [status]
    assert run(tmp_path, "n.md:3", "-q").split()[:2] == ["a", "m"]


def test_a_file_that_a_note_does_not_show_makes_no_claim_wrong(tmp_path):
    write(
        tmp_path,
        {"n.md": "```js\nconsole.log(1);\nrequire('./a.js');\nconsole.log(2);\n```\n\nOutput:\n\n```\n1\n2\n```"},
    )
    assert statuses(tmp_path, "n.md") == ["unchecked"]


def test_an_exported_note_holds_every_file(tmp_path):
    write(tmp_path, {"p/main.js": "require('./lib/a');\nconsole.log('m');", "p/lib/a.js": "console.log('a');"})
    run(tmp_path, "export", "p/main.js", "-o", "out.md")
    assert statuses(tmp_path, "out.md") == ["ok"]


@pytest.fixture
def pull_request(tmp_path):
    """A checkout with secrets in and around it, and the links that a stranger could commit."""
    if os.name == "nt":
        pytest.skip("needs symbolic links")
    repo, data = tmp_path / "repo", {"key": SECRET}
    write(tmp_path / "out", {"s.js": PRINTS_IT, "s.json": data, "p/index.js": PRINTS_IT})
    write(repo, {".env": f"KEY={SECRET} !", ".hidden/s.js": PRINTS_IT, "creds.json": data, "key": f"{SECRET} !"})
    write(repo, {"broken.json": f"{SECRET} !", "main/package.json": {"main": "../../out/s.js"}})
    write(repo, {"json/package.json": {"main": "../creds.json"}, "sub/keep.js": ""})
    write(repo / "node_modules", {"m/package.json": {"main": "../../creds.json"}})
    write(repo / "node_modules", {"e/package.json": {"exports": "./../../../out/s.js"}})
    write(repo / "node_modules", {"r/index.js": "module.exports = require('../../creds.json')"})
    links = {"link.js": "../out/s.js", "env.js": ".env", "key.js": "key", "creds.js": "creds.json", "dir": "../out"}
    links |= {"node_modules/up": "..", "node_modules/@s": "../../out", "node_modules/m/c.json": "../../creds.json"}
    links |= {"sub/node_modules": "../../out"}
    for name, target in links.items():
        (repo / name).symlink_to(target)
    return repo


def loading(specifier):
    ways = (
        f"console.log(1, require('{specifier}'));",
        f"import * as all from '{specifier}';\nconsole.log(1, all);",
        f"console.log(1);\nnew Worker('{specifier}');",
        f"<script src='{specifier}'></script><script>console.log(1)</script>",
    )
    return "".join(f"# n\n\n```js\n{code}\n```\n\nOutput:\n\n```\n1\n2\n```\n\n" for code in ways)


def test_a_note_cannot_print_a_secret(pull_request):
    out = pull_request.parent / "out"
    specifiers = ["./creds.json", "./creds", "./broken.json", "./.env", "./.hidden/s.js", "./key", "../out/s.js"]
    specifiers += [f"{out}/s.js", f"file://{out}/s.js", "./%2e%2e/out/s.js", "/../out/s.js", "./main", "./json"]
    specifiers += ["./link.js", "./env.js", "./key.js", "./creds.js", "./dir/s.js", "m", "m/c.json", "e", "r"]
    specifiers += ["up/creds.json", "@s/p", "m/../../creds.json", "./node_modules/up/creds.json"]
    write(pull_request, {"n.md": "".join(map(loading, specifiers)), "sub/n.md": loading("p")})
    write(pull_request, {"fine.js": "console.log('readable')", "control.md": loading("./fine.js")})
    output = run(pull_request, "check", ".", "--format", "json") + run(pull_request, "check", ".", "-v")
    assert "readable" in output
    assert SECRET not in output


@pytest.mark.parametrize("pattern", ["../out/{}.js", "./dir/{}.js", "./.hidden/{}.js", "@s/{}.js", "{out}/{}.js"])
def test_a_puzzle_cannot_tell_what_exists_outside(pull_request, pattern):
    def message(name):
        specifier = pattern.format(name, out=pull_request.parent / "out")
        return solve(f"require('{specifier}')", files=pull_request).message.replace(specifier, "")

    assert message("s") == message("absent")
    assert "does not load" in message("s")
