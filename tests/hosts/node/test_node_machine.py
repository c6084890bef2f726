"""Values of the machine: each is noted where it is read, and the example machines tell apart what depends on it."""

import pytest

from whatlogs.hosts.puzzle import Puzzle
from whatlogs.model.choices import OTHER_MACHINES, Choices, Variation, setting
from whatlogs.model.notices import Assumption
from whatlogs.model.source import Source
from whatlogs.runtimes import NODE, NODE_ESM
from whatlogs.scheduler import running

MODULES = "const fs = require('fs'), os = require('os'), path = require('path'), log = console.log;"
TIMERS = "const a = setTimeout(() => {}), b = setTimeout(() => {});"


def outputs(code, path="<stdin>"):
    """The distinct outputs on all machines, each of which must note that it read a value of the machine."""
    is_module = "import" in code
    runtime = NODE_ESM if is_module else NODE
    puzzle = Puzzle(Source(code if is_module else MODULES + code, path), runtime, is_module)
    runs = [running.run(puzzle, Choices([setting(Variation.MACHINE, n)]), traced=False) for n in (0, *OTHER_MACHINES)]
    for run in runs:
        assert run.refusal is None
        assert not run.outcome.uncaught
        assert {notice.code for notice in run.assumptions} == {Assumption.MACHINE}
    return {"\n".join(run.outcome.lines) for run in runs}


DEPENDS_ON_THE_MACHINE = [
    "log(process.pid % 2)",
    "log(process.pid > 10000)",
    "log(__dirname.length % 2)",
    "log(__dirname.split('/').length > 3)",
    "log(path.basename(__filename))",
    "log((() => arguments[4].length)())",
    "log(module.filename.length)",
    "log(process.cwd().length)",
    "log(path.resolve('a').length)",
    "log(fs.mkdirSync('a/b', { recursive: true }).length)",
    "log(process.argv[0].length)",
    "log(process.platform === 'win32')",
    "log(process.platform === 'darwin')",
    "log(process.version)",
    "log(os.cpus().length > 1)",
    "log(os.availableParallelism() % 2)",
    TIMERS + "log(a % 2)",
    TIMERS + "log(b - a)",
    "fs.createReadStream(__filename).on('open', (fd) => log(fd % 2))",
    "fs.createWriteStream('a').on('open', (fd) => log(fd > 10))",
    "console.log(import.meta.url.length)",
    "console.log(import.meta.dirname.length)",
]


@pytest.mark.parametrize("code", DEPENDS_ON_THE_MACHINE)
def test_some_machine_prints_something_else(code):
    assert len(outputs(code)) > 1


SAME_EVERYWHERE = {
    "fs.readFile(__filename, (error) => log(error))": "null",
    "log(path.dirname(__filename) === __dirname, process.argv[1] === __filename)": "true true",
    "log(typeof process.pid, process.argv.length)": "number 2",
    "log(process.version.split('.')[0], parseInt(process.versions.node))": "v24 24",
    "const f = path.join(os.tmpdir(), 'a'); fs.writeFileSync(f, 'x'); log(fs.readFileSync(f, 'utf8'))": "x",
    "log(fs.existsSync(path.join(__dirname, '..')))": "true",
    TIMERS + "log(+b > +a)": "true",
    "clearTimeout(+setTimeout(() => log('late'))); log('cleared')": "cleared",
    "import fs from 'fs'; console.log(fs.existsSync(new URL(import.meta.url)))": "true",
}


@pytest.mark.parametrize(("code", "expected"), SAME_EVERYWHERE.items())
def test_all_machines_print_the_same(code, expected):
    assert outputs(code) == {expected}


def test_a_file_keeps_its_own_name_through_a_url():
    code = "import url from 'url'; console.log(url.fileURLToPath(import.meta.url).split('/').pop())"
    assert outputs(code, "事件 循环.mjs") == {"事件 循环.mjs"}
