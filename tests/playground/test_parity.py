"""The engine gives the same answers in a Chromium worker, on the browser's side of every seam, as it does natively."""

import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest
from conformance.test_recorded import CASES, LIBRARY
from playground.serving import serving

from whatlogs import solve
from whatlogs.runtimes import runtime_named

HERE = Path(__file__).parent
ASK = """code => new Promise((resolve, reject) => {
    window.worker ??= new Worker("parity_worker.js", { type: "module" });
    worker.onmessage = ({ data }) => {
        if (!("error" in data)) return resolve(data.result);
        worker.terminate();
        worker = null;
        reject(new Error(data.error));
    };
    worker.onerror = (event) => reject(new Error(event.message));
    worker.postMessage(code);
})"""
# One program makes one folder's files, and another solves a case.
WRITE = """
from pathlib import Path
for name, data in {files!a}.items():
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_bytes(data)
"""
SOLVE = "from whatlogs import solve; ascii(solve({source!a}, {runtime!a}, path={path!a}, files={files!a}))"

# Parity depends on the seams, not on the profile, so a case runs in one runtime of each family.
WITHOUT_PACKAGES = list(
    {
        (path, runtime_named(runtime).is_browser): case
        for case in reversed(CASES)
        for path, runtime in [case.values[:2]]
        if not re.search(LIBRARY, path.read_bytes().decode())
    }.values()
)
AT_THE_SEAMS = {
    "wide-characters.js": "const 名 = '😀é'; console.log(名, String(() => /* 😀 */ 名))",
    "syntax-error.js": "console.log('😀é');\nlet é = (1 +;",
    "types.ts": "enum E { A }\nconst f = <T,>(x: T): T => x;\nconsole.log(f<number>(E.A)!)",
    "types.tsx": "const React = { createElement: (tag: string) => tag };\nconsole.log(<p>a</p>)",
    "surrogates.js": r"console.log(/\ude00(.)/.exec('é😀a').index, '😀'.replace(/./g, 1), /.a/u.exec('é😀a').index)",
    "groups.js": r"console.log(JSON.stringify(/(?<a>é)|(b)/di.exec('aÉ').indices), 'a1b'.split(/\d/).join())",
    "sets.js": r"console.log(/[\p{L}--[a-z]]/v.exec('aB')[0], /(?i:a)b/.test('Ab'))",
    "bad-patterns.js": "for (const p of ['(', ')', '[', '*', '[b-a]', 'a{2,1}', '(?<1>)', '(?x)'])\n"
    "try { RegExp(p) } catch (e) { console.log(e.message) }",
    "urls.js": "const u = new URL('../é?b=1&a=~ *&b=2#x', 'HTTP://例子.test:80/a/b');\n"
    "u.port = 'x'; u.searchParams.sort();\n"
    "u.searchParams.set('b', '+'); console.log(u.href, u.origin, URL.canParse('a'), u.searchParams.has('a', 'x'))",
    "markup.html": "<!doctype html><!--a--><p>1<table><td>&eacute;</table><template><b>2</template>\n"
    "<svg viewBox='0 0 1 1'><foreignObject><i>3</i></foreignObject></svg>\n"
    "<script>document.querySelector('tr').innerHTML = '<td>4'; console.log(document.body.innerHTML)</script>",
    "keys.js": "console.log(require('crypto').pbkdf2Sync('p'.repeat(70), 's', 3, 50, 'sha1').toString('hex'))",
    "runaway.js": "function f() { [1].forEach(f) }\ntry { f() } catch (e) { console.log(e.message) }",
    "long-chain.js": "let a = null;\nfor (let i = 0; i < 20000; i++) a = { a };\nconsole.log('made')",
    "next-puzzle.js": "for (let i = 0; i < 50000; i++) (globalThis.all ??= []).push({});\nconsole.log(all.length)",
}


@pytest.fixture(scope="module")
def evaluate(chromium, build, site, tmp_path_factory):
    """Gives a function that evaluates Python in the worker."""
    folder = tmp_path_factory.mktemp("parity")
    shutil.copytree(site / "engine", folder / "engine")
    modules = Path(build("--node-modules").stdout.strip())
    bundle = [modules / ".bin" / "esbuild", HERE / "parity_worker.js", "--bundle", "--format=esm", f"--outdir={folder}"]
    subprocess.run(bundle, env=os.environ | {"NODE_PATH": str(modules)}, check=True, capture_output=True)
    with serving(folder) as host, chromium.new_context() as context:
        page = context.new_page()
        page.goto(host.origin)
        yield lambda code: page.evaluate(ASK, code)


@pytest.fixture(scope="module")
def share(evaluate):
    """Gives a function that copies a folder to the same place in Pyodide's file system."""

    def copy(folder):
        if not evaluate(f"import os; os.path.isdir({str(folder)!a})"):
            evaluate(WRITE.format(files={str(file): file.read_bytes() for file in folder.rglob("*") if file.is_file()}))
        return str(folder)

    return copy


def assert_same(evaluate, source, runtime, path, files=None):
    native = solve(source, runtime, path=path, files=files)
    assert evaluate(SOLVE.format(source=source, runtime=runtime, path=path, files=files)) == ascii(native)
    return native


@pytest.mark.parametrize(("path", "runtime", "recorded"), WITHOUT_PACKAGES)
def test_recorded_case(evaluate, share, path, runtime, recorded):
    assert_same(evaluate, path.read_bytes().decode(), runtime, path.name, share(path.parent))


@pytest.mark.parametrize("name", AT_THE_SEAMS)
def test_case_at_a_seam(evaluate, name):
    assert assert_same(evaluate, AT_THE_SEAMS[name], "auto", name).outcomes


def test_python_sees_none_of_the_workers_globals(evaluate):
    assert evaluate("import js; [hasattr(js, name) for name in ('fetch', 'postMessage', 'eval')] == [False] * 3")
