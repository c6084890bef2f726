"""Two agents in one world take turns on its clock."""

import pytest

from whatlogs.engine.core.jobs import Job
from whatlogs.engine.core.world import World
from whatlogs.events import Printed
from whatlogs.hosts.puzzle import Puzzle
from whatlogs.model.choices import Choices
from whatlogs.model.source import Source
from whatlogs.runtimes import BROWSER, NODE
from whatlogs.scheduler import running

FIRST = "globalThis.x = 1; for (const t of [100, 300]) setTimeout(() => console.log(t), t)"
SECOND = "setTimeout(() => { console.log(200); queueMicrotask(() => console.log(typeof x)) }, 200)"


def world_of(runtime, *codes):
    world = World(Choices(), traced=True)
    return world, [running.start(Puzzle(Source(code), runtime, is_module=False), world) for code in codes]


def printed(world):
    world.run()
    return [(event.agent, event.text) for event in world.tracer.events if isinstance(event, Printed)]


@pytest.mark.parametrize("runtime", [BROWSER, NODE])
def test_agents_share_the_clock_but_not_their_globals(runtime):
    world, _ = world_of(runtime, FIRST, SECOND)
    assert printed(world) == [(0, "100"), (1, "200"), (1, "undefined"), (0, "300")]


def test_a_sleeping_agent_can_be_given_work():
    world, (sleeper, _) = world_of(NODE, "setTimeout(() => console.log('late'), 900)", SECOND)

    def send():
        world.output.on_write = None
        sleeper.run_after_timeout(Job(sleeper.realm, "message", lambda: world.output.write("woken\n")), 1)
        sleeper.realm.agent.wake()

    world.output.on_write = send
    assert printed(world) == [(1, "200"), (1, "undefined"), (0, "woken"), (0, "late")]
