"""Firefox 153."""

from whatlogs.model.profile import Family, Profile
from whatlogs.model.profile.console import ConsoleStyle, Durations
from whatlogs.runtimes.firefox_messages import ENGINE

PROFILE = Profile(
    "firefox",
    "Firefox",
    Family.BROWSER,
    names="firefox",
    engine=ENGINE,
    console=ConsoleStyle(
        previews_objects=True, prints_rows=True, specifiers="sdifoOc", parses_numbers=True, durations=Durations.SPACED
    ),
)
