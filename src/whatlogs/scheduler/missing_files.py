"""Finds what a puzzle would print if the files that it misses existed."""

from __future__ import annotations

from whatlogs.hosts.puzzle import Puzzle
from whatlogs.model.choices import FILE_TEXTS, Decision, Variation, setting
from whatlogs.model.notices import Assumption
from whatlogs.model.records import replace
from whatlogs.model.results import WithFiles
from whatlogs.scheduler.runner import Attempt, Runner
from whatlogs.scheduler.search import Search


class _RunnerWithFiles(Runner):
    """A runner on whose disk every missing file holds one of FILE_TEXTS."""

    def __init__(self, puzzle: Puzzle, text: int) -> None:
        self._files = setting(Variation.FILES, text)
        super().__init__(puzzle)

    def _run(self, deviations: tuple[Decision, ...], *, traced_with: int | None = None) -> Attempt:
        run, proposals = super()._run((*deviations, self._files), traced_with=traced_with)
        return Attempt(replace(run, deviations=deviations), proposals)


def if_they_existed(puzzle: Puzzle) -> WithFiles | None:
    """None if example files give no plain answer, as when the puzzle needs a folder or parses what it reads."""
    runner, other = (_RunnerWithFiles(puzzle, text) for text in FILE_TEXTS)
    run = runner.likeliest.run
    text_matters = run.outcome != other.likeliest.run.outcome
    is_doubtful = any(notice.code in (Assumption.NO_SUCH_FILE, Assumption.RANDOM) for notice in run.assumptions)
    if run.refusal or run.outcome.endless or is_doubtful or (text_matters and run.outcome.uncaught):
        return None
    search = Search(runner)
    search.explore()
    return WithFiles(run.outcome, search.complete and len(search.runs) == 1, FILE_TEXTS[1] if text_matters else None)
