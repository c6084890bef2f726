"""Firefox 153."""

from whatlogs.model.profile import Family, Profile
from whatlogs.model.profile.browser import Browser, Dom, Scheduling
from whatlogs.model.profile.console import BareLabels, ConsoleStyle, Durations
from whatlogs.runtimes.firefox_messages import ENGINE

EXCEPTIONS = {
    "signal is aborted without reason": "The operation was aborted. ",  # with that space
    "signal timed out": "The operation timed out.",
}

PROFILE = Profile(
    "firefox",
    "Firefox",
    Family.BROWSER,
    names="firefox",
    engine=ENGINE,
    console=ConsoleStyle(
        previews_objects=True,
        labels_previews=True,
        prints_rows=True,
        bare_labels=BareLabels("<no group label>", "", "console.trace()", trace_is_always_named=True),
        shows_count_reset=True,
        durations=Durations.WHOLE,
    ),
    browser=Browser(
        Scheduling(
            shares_places=True,
            first_clamped_level=5,
            intervals_keep_their_grid=False,
            ports_queue_in_bursts=False,
            closed_ports_drop_messages=False,
            transferred_ports_are_prompt=False,
            bodies_are_prompt=False,
            frames_outrank_tasks=True,
            messages_wait_for_load=True,
            content_loaded_is_queued=True,
        ),
        Dom(
            has_phases_off_the_tree=True,
            blurs_at_once=False,
            blurs_within_the_frame=True,
            keeps_related_target=True,
            removes_before_parsing=True,
            observes_head=False,
            follows_links_at_once=False,
            announces_same_fragment=False,
            error_events_say_uncaught=False,
        ),
        user_agent="Mozilla/5.0 (X11; Linux x86_64; rv:153.0) Gecko/20100101 Firefox/153.0",
        word=EXCEPTIONS.get,
    ),
)
