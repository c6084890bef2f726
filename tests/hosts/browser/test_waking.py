"""Another agent can give a sleeping browser loop work, which then runs on time."""

import pytest

from whatlogs.engine.core.jobs import Job
from whatlogs.engine.core.world import World
from whatlogs.events import Printed
from whatlogs.hosts.puzzle import Puzzle
from whatlogs.model.choices import Choices
from whatlogs.model.source import Source
from whatlogs.runtimes import BROWSER
from whatlogs.scheduler import running

SENDER = "for (const t of [200, 400]) setTimeout(() => console.log(t), t)"
SLEEPERS = {
    "waiting for a timer": ("setTimeout(() => console.log(900), 900)", ["200", "woken", "400", "900"]),
    "waiting for nothing": ("", ["200", "woken", "400"]),
}


@pytest.mark.parametrize("delay", [0, 50])
@pytest.mark.parametrize(("code", "expected"), SLEEPERS.values(), ids=SLEEPERS)
def test_a_woken_loop_looks_again_before_it_moves_the_clock(code, expected, delay):
    world = World(Choices(), traced=True)
    sleeper, _ = (running.start(Puzzle(Source(each), BROWSER, is_module=False), world) for each in (code, SENDER))
    times = []

    def receive():
        times.append(world.clock.now)
        world.output.write("woken\n")

    def send():
        world.output.on_write = None
        times.append(world.clock.now)
        sleeper.run_after_timeout(Job(sleeper.realm, "message", receive), delay)
        sleeper.realm.agent.wake()

    world.output.on_write = send
    world.run()
    assert [event.text for event in world.tracer.events if isinstance(event, Printed)] == expected
    assert times[1] - times[0] == pytest.approx(delay, abs=1)
