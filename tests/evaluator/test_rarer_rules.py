"""Rules that load on demand. Each case needs a new process, since other tests have loaded them all."""

import subprocess
import sys

import pytest

FIRST_USES = {
    "an update": "let n = 0; console.log(++n)",
    "a class that takes its variable's name": "const A = class {}; console.log(A.name.length)",
    "a statement with only a resumable form": "try { throw 1 } catch (n) { console.log(n) }",
    "a loop that suspends": "(async () => { for await (const n of [1]) console.log(n) })()",
}
PROGRAM = "import sys, whatlogs; print(*whatlogs.solve(sys.argv[1]).outcomes[0].lines)"


@pytest.mark.parametrize("code", FIRST_USES.values(), ids=FIRST_USES)
def test_a_rule_is_found_on_first_use(code):
    assert subprocess.check_output([sys.executable, "-c", PROGRAM, code], text=True) == "1\n"
