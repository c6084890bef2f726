"""Node 10, which many older articles describe."""

from whatlogs.events import Queue
from whatlogs.model.profile import Family, Profile
from whatlogs.model.profile.console import ConsoleStyle, Durations, InspectStyle
from whatlogs.model.profile.engine import Engine, Sort
from whatlogs.model.profile.node import Version
from whatlogs.runtimes.node10_messages import MESSAGES

PROFILE = Profile(
    "node10",
    "Node 10",
    Family.NODE,
    names="node10",
    engine=Engine(
        edition=2019,
        sort=Sort.LINEAR_INSERTION,
        messages=MESSAGES,
        checks_before_destructuring=True,
        await_wraps_promises=True,
        rounds_powers_well=False,
        explains_json_errors=False,
    ),
    console=ConsoleStyle(
        InspectStyle(
            counts_compact_levels=False,
            measures_display_width=False,
            centres_table_cells=True,
            shortens_strings_and_collections=False,
            labels_in_detail=False,
            numbers_cycles=False,
            tidies_errors=False,
            quotes_as_source=False,
            looks_past_own_keys=False,
            brackets_hidden_keys=True,
            calls_inspect_methods=True,
        ),
        specifiers="sdifoOj",
        formats_with_string=True,
        quotes_later_strings=True,
        durations=Durations.FIXED,
        has_tag=False,
    ),
    node=Version(
        major=10,
        opening_phases=(),
        phases=(Queue.TIMERS, Queue.POLL, Queue.CHECK, Queue.CLOSE),
        drains_per_callback=False,
        lists_are_libuv_timers=True,
        truncates_delays=False,
        rejections_are_fatal=False,
        rechecks_rejections=True,
        checks_exit_code=False,
        batches_write_callbacks=False,
        intervals_survive_errors=False,
        reports_unwrapped_listeners=True,
        once_wrapper="bound onceWrapper",
        legacy_events=True,
        legacy_files=True,
        first_output=(1, 2, 3, 4),
        lines_that_tip_a_timer=1,
        knows_node_scheme=False,
        legacy_errors=True,
        legacy_handles=True,
        unmodelled_modules=(
            "fs/promises",
            "module",
            "stream",
            "stream/promises",
            "timers/promises",
            "util/types",
            "worker_threads",
        ),
    ),
    has_modules=False,
)
