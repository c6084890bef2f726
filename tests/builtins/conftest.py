import pytest

from whatlogs import solve


@pytest.fixture
def logged():
    """The lines that a snippet passes to `log`, and then the error that stops it, if one does."""

    def run(code):
        answer = solve(f"const log = console.log; try {{ {code}\n}} catch (e) {{ log(String(e)) }}", runtime="node")
        assert answer.message is None
        (outcome,) = answer.outcomes
        return list(outcome.lines)

    return run
