"""A snippet's runs, each made only when a claim needs it."""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property
from itertools import chain

from whatlogs.model import limits
from whatlogs.model.notices import Assumption, Notice, Problem, Refusal, Remark
from whatlogs.model.profile import Runtime
from whatlogs.model.results import Outcome, Solution
from whatlogs.model.source import Source
from whatlogs.model.verdicts import FAILURES, Ground
from whatlogs.notes.finding.snippets import Snippet
from whatlogs.notes.reading.expected import Expected
from whatlogs.notes.reading.vocabulary import Vocabulary
from whatlogs.runtimes import BROWSER, COMPARED
from whatlogs.solver import Options, solve_source

BROKEN = re.compile(r"(?:Reference|Syntax|Type)Error")
UNDEFINED_NAME = re.compile(r"(?<![\w$])([\w$]+) is not defined")
NODE_SIGNS = re.compile(r"\b(?:process|require|setImmediate|__filename|__dirname|module|global|import)\b")
PAGE_SIGNS = re.compile(r"\b(?:document|window)\b|\.on\w+ =")
SLOW_RUN_FUEL = limits.FUEL // 10
SNIPPETS_SEARCHED = 12


@dataclass
class Doubt:
    """Why a claim that does not match cannot be called wrong."""

    ground: Ground
    details: dict[str, str | int] = field(default_factory=dict)
    notice: Notice | None = None


class Trial:
    """One snippet in one runtime."""

    def __init__(self, snippet: Snippet, solution: Solution) -> None:
        self.solution = solution
        self.runtime = solution.runtime
        self.outcomes = [run.outcome for run in solution.runs]
        self.snippet = snippet

    @cached_property
    def vocabulary(self) -> Vocabulary:
        return Vocabulary(self.snippet.code, {line for outcome in self.outcomes for line in outcome.lines})

    @cached_property
    def expected(self) -> list[Expected]:
        """The possible outcomes, then those of a stalling machine."""
        return [self.expecting(outcome) for outcome in (*self.outcomes, *self.solution.stalled)]

    def expecting(self, outcome: Outcome) -> Expected:
        return Expected(outcome, self.vocabulary, any_times=self.assumes(Assumption.CLOCK))

    def assumes(self, assumption: Assumption) -> bool:
        return any(notice.code is assumption for notice in self.solution.assumptions)

    @cached_property
    def error(self) -> str | None:
        """What suggests that the code is not whole, or not meant for this runtime."""
        for outcome in self.outcomes[:1]:
            caught = (line for line in outcome.lines if UNDEFINED_NAME.search(line))
            return next(chain(filter(BROKEN.match, outcome.errors), caught), None)
        return None

    @property
    def cannot_run(self) -> bool:
        """Then it has no say. A runtime that whatlogs cannot model well enough does have one."""
        problem = self.solution.problem
        if problem and not self.outcomes:
            imports = self.runtime == BROWSER and str(problem.details.get("what")).startswith("import")
            return problem.code is Problem.NEEDS_BROWSER or imports
        return self.error is not None

    @property
    def is_costly_doubt(self) -> bool:
        """Whether it took long and can refute nothing, so that it is not worth trying more runtimes."""
        run = self.solution.runs[0] if self.solution.runs else self.solution.stopped
        took_long = run is not None and (run.outcome.endless or run.fuel_spent > SLOW_RUN_FUEL)
        return took_long and self.doubt is not None and not self.cannot_run

    def remark(self, code: Remark) -> Notice | None:
        return next((notice for notice in self.solution.remarks if notice.code is code), None)

    @property
    def doubt(self) -> Doubt | None:
        solution = self.solution
        if not self.outcomes:
            return Doubt(Ground.NO_ANSWER, notice=solution.problem)
        if self.remark(Remark.TRY_CLICK) or self.remark(Remark.TRY_PAGE):
            return Doubt(Ground.NEEDS_PAGE)
        if self.error:
            return Doubt(Ground.THROWS, {"error": self.error})
        return self.uncertainty

    @property
    def uncertainty(self) -> Doubt | None:
        """Why the code may print something other than these outcomes."""
        if any(outcome.endless for outcome in self.outcomes):
            return Doubt(Ground.CUT_OFF)
        if self.solution.assumptions:
            return Doubt(Ground.ASSUMES, notice=self.solution.assumptions[0])
        return None if self.solution.complete else Doubt(Ground.SEARCH_INCOMPLETE)


def first_doubt(trials: Iterable[Trial]) -> Doubt | None:
    return next(filter(None, (trial.doubt for trial in trials)), None)


class Trials:
    def __init__(self, snippet: Snippet, *, prelude: str = "", clicks: tuple[str, ...] = ()) -> None:
        self.snippet = snippet
        self._prelude = prelude
        self._clicks = clicks
        self._made: dict[tuple[Runtime, bool], Trial] = {}

    def of(self, runtime: Runtime, *, traced: bool = False) -> Trial:
        if (runtime, traced) not in self._made:
            snippet = self.snippet
            # Markup before a snippet may be about something else, if the code never looks at a page.
            page = snippet.page if PAGE_SIGNS.search(snippet.code) else None
            options = Options(
                runtime,
                page=Source(page) if page else None,
                prelude=Source(self._prelude) if self._prelude else None,
                clicks=self._clicks,
                trace=traced,
            )
            solution = solve_source(Source(snippet.code, "snippet" + snippet.extension), options)
            if (problem := solution.problem) and problem.code in FAILURES:  # no other runtime may cover it up
                raise Refusal(Problem(problem.code), None, **problem.details)
            self._made[runtime, traced] = Trial(snippet, solution)
        return self._made[runtime, traced]

    def in_order(self, runtimes: Iterable[Runtime]) -> list[Runtime]:
        """The likeliest to be meant comes first."""
        for_node = NODE_SIGNS.search(self.snippet.bare_code) is not None
        return sorted(runtimes, key=lambda each: ((each == BROWSER) == for_node, list(COMPARED).index(each)))

    def likeliest(self, runtimes: Iterable[Runtime]) -> Trial:
        return self.of(self.in_order(runtimes)[0])

    def completed(self, runtimes: Iterable[Runtime]) -> Trials | None:
        """The snippet with what it seems to lack: a click, or a helper from an earlier one. That is only a guess."""
        trial = self.likeliest(runtimes)
        if click := trial.remark(Remark.TRY_CLICK):
            return Trials(self.snippet, clicks=(str(click.details["selector"]),))
        if missing := UNDEFINED_NAME.search(trial.error or ""):
            declares = re.compile(
                rf"^(?:async )?(?:function\*?|const|let|var|class) +{re.escape(missing[1])}\b", re.MULTILINE
            )
            position = self.snippet.position
            for other in reversed(self.snippet.earlier[max(0, position - SNIPPETS_SEARCHED) : position]):
                if declares.search(other.code):
                    return Trials(self.snippet, prelude=other.code)
        return None
