"""A server listens with no socket, so whatever needs a real one stops the run."""

import pytest

from whatlogs import solve

SERVER = "const server = require('http').createServer(() => console.log('request'));"


@pytest.mark.parametrize(
    ("code", "lines", "endless"),
    [
        ("server.listen(3000, () => console.log(server.address().port))", ["3000"], True),
        ("server.listen('3000', () => console.log('up')).unref()", ["up"], False),
        ("server.unref().listen(3000).ref(); process.on('exit', () => console.log('exit'))", [], True),
        ("server.listen(3000).close().listen(3000).close(); console.log(server.listening)", ["false"], False),
    ],
)
def test_an_open_server_keeps_the_process_alive(code, lines, endless):
    (outcome,) = solve(SERVER + code, "node").outcomes
    assert (list(outcome.lines), outcome.endless) == (lines, endless)


@pytest.mark.parametrize(
    ("code", "named"),
    [
        ("server.listen(3000); fetch('http://localhost:3000')", "fetch"),
        ("fetch('http://localhost:3000'); server.listen(3000)", "fetch"),
        ("server.listen(3000); require('http').get('http://localhost:3000')", "get"),
        ("server.listen(3000); require('net').connect(3000)", "connect"),
        ("server.listen(3000); require('net').createServer().listen(3000)", "EADDRINUSE"),
        ("console.log(server.listen(0).address().port)", "port"),
        ("server.listen('app.sock')", "listen"),
        ("require('child_process').spawn('ls')", "spawn"),
    ],
)
def test_what_needs_the_machine_stops_the_run(code, named):
    answer = solve(SERVER + code, "node")
    assert not answer.outcomes
    assert named in answer.message
