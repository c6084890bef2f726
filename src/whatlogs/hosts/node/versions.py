"""How the versions of Node differ."""

from typing import NamedTuple

from whatlogs.events import Queue
from whatlogs.results import Runtime


class Version(NamedTuple):
    """The defaults are Node 24 running CommonJS."""

    major: int = 24
    is_module: bool = False
    opening_phases: tuple[Queue, ...] = (Queue.TIMERS,)  # before the first turn
    phases: tuple[Queue, ...] = (Queue.POLL, Queue.CHECK, Queue.CLOSE, Queue.TIMERS)
    drains_per_callback: bool = True  # or only after a whole timer list, or all the immediates
    lists_are_libuv_timers: bool = False  # each list then sees the latest clock reading, not the phase's
    truncates_delays: bool = True
    await_wraps_promises: bool = False
    rejections_are_fatal: bool = True
    rechecks_rejections: bool = False  # one that is handled while another is being reported is spared
    checks_exit_code: bool = True
    batches_write_callbacks: bool = True
    intervals_survive_errors: bool = True
    legacy_events: bool = False  # emitters have fewer fields and options, and `events.once` is no async function
    legacy_files: bool = False  # older read streams, one more job in `fs.promises.readFile`, and any value as data
    first_output: tuple[float, ...] = (4, 3, 5, 2, 6, 7, 8)  # its cost in ms, likeliest first
    lines_that_tip_a_timer: int = 2  # see `Timing.read_for_phase`
    knows_node_scheme: bool = True  # require("node:timers")
    legacy_errors: bool = False  # the code is part of an error's name, and messages are shorter
    legacy_handles: bool = False  # timers have other fields, and no number


NODE10 = Version(
    major=10,
    opening_phases=(),
    phases=(Queue.TIMERS, Queue.POLL, Queue.CHECK, Queue.CLOSE),
    drains_per_callback=False,
    lists_are_libuv_timers=True,
    truncates_delays=False,
    await_wraps_promises=True,
    rejections_are_fatal=False,
    rechecks_rejections=True,
    checks_exit_code=False,
    batches_write_callbacks=False,
    intervals_survive_errors=False,
    legacy_events=True,
    legacy_files=True,
    first_output=(1, 2, 3, 4),
    lines_that_tip_a_timer=1,
    knows_node_scheme=False,
    legacy_errors=True,
    legacy_handles=True,
)
VERSIONS = {Runtime.NODE: Version(), Runtime.NODE_ESM: Version(is_module=True), Runtime.NODE10: NODE10}
