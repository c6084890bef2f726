"""Chromium 156."""

from whatlogs.model.profile import Family, Profile
from whatlogs.model.profile.console import ConsoleStyle, Durations
from whatlogs.model.profile.engine import Engine

PROFILE = Profile(
    "browser",
    "Chromium",
    Family.BROWSER,
    names="chromium",
    engine=Engine(
        shortest_sort_with_a_run=16,
        explains_call_receivers=True,
        functions_own_caller=False,
        names_namespace_reads=True,
        names_namespace_writes=True,
        stack_keeps_first_message=True,
        unusable_buffer="detached or out-of-bounds",
    ),
    console=ConsoleStyle(
        previews_objects=True, prints_rows=True, specifiers="sdifoOc", parses_numbers=True, durations=Durations.SPACED
    ),
)
