"""A progress bar. It has a module to itself because rich is slow to load it."""

from collections.abc import Iterable

from rich.console import Console
from rich.progress import track

from whatlogs.model.verdicts import FileReport


def with_bar(reports: Iterable[FileReport], title: str, total: int) -> Iterable[FileReport]:
    return track(reports, title, total, console=Console(stderr=True), transient=True)
