"""How the versions of Node differ."""

from enum import Enum, auto

from whatlogs.events import Queue
from whatlogs.model.notices import not_modelled
from whatlogs.model.records import NamedTuple


class ModuleStart(Enum):
    """Where the body of a main file that is an ES module runs."""

    MICROTASK = auto()  # before the loop starts
    POLL_PHASE = auto()  # in a microtask too, but only after the loop has read the file
    SCRIPT_UNLESS_IT_AWAITS = auto()  # as CommonJS does, unless it or an import has a top-level await


class ImportRounds(NamedTuple):
    """The microtask rounds that `import()` spends in Node's loader, which reads files without waiting for the loop."""

    to_fail: int = 4
    to_link: int = 5
    per_level: int = 2  # of the module's own imports
    if_linked: int = 2
    to_settle: int = 5
    to_settle_after_await: int = 5


class Version(NamedTuple):
    """The defaults are those of Node 24."""

    major: int = 24
    opening_phases: tuple[Queue, ...] = (Queue.TIMERS,)  # before the first turn
    phases: tuple[Queue, ...] = (Queue.POLL, Queue.CHECK, Queue.CLOSE, Queue.TIMERS)
    drains_per_callback: bool = True  # or only after a whole timer list, or all the immediates
    drains_before_check_phase: bool = True  # which only a handled error leaves anything for
    lists_are_libuv_timers: bool = False  # each list then sees the latest clock reading, not the phase's
    truncates_delays: bool = True
    rejections_are_fatal: bool = True
    rechecks_rejections: bool = False  # one that is handled while another is being reported is spared
    checks_exit_code: bool = True
    batches_write_callbacks: bool = True
    intervals_survive_errors: bool = True
    whole_files_take_one_job: bool = False  # `readFile` and `writeFile` open, transfer and close at one go
    reports_unwrapped_listeners: bool = False  # `removeListener` events never give the wrapper that `once` made
    module_start: ModuleStart = ModuleStart.MICROTASK
    module_error_rounds: int = 4  # microtask rounds that the main module's error takes to get through the loader
    import_rounds: ImportRounds = ImportRounds()
    once_wrapper: str = "wrapper"  # the name of the function that `once` adds
    has_known_messages: bool = True  # for its own errors, which have a `code`
    legacy_events: bool = False  # emitters have fewer fields and options, and `events.once` is no async function
    legacy_files: bool = False  # older read streams, one more job in `fs.promises.readFile`, and any value as data
    first_output: tuple[float, ...] = (4, 3, 5, 2, 6, 7, 8)  # its cost in ms, likeliest first
    lines_that_tip_a_timer: int = 2  # see `Timing.read_for_phase`
    knows_node_scheme: bool = True  # require("node:timers")
    legacy_errors: bool = False  # the code is part of an error's name, and messages are shorter
    legacy_handles: bool = False  # timers have other fields, and no number
    unmodelled_modules: tuple[str, ...] = ()  # built-in ones that it lacks, or has in a form that is not modelled
    unmodelled_features: tuple[str, ...] = ()  # that differ from Node 24's in ways that are not modelled

    def refuse_unmodelled(self, feature: str) -> None:
        """Stops the run if the feature is not modelled in this version."""
        if feature in self.unmodelled_features:
            raise not_modelled(feature)
