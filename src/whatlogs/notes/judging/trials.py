"""A snippet's runs, each made only when a claim needs it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from itertools import chain

from whatlogs.hosts.selection import select_runtime
from whatlogs.model import limits
from whatlogs.model.notices import Notice, Problem, Refusal, Remark
from whatlogs.model.profile import Runtime
from whatlogs.model.results import Outcome, Solution
from whatlogs.model.source import Source
from whatlogs.model.verdicts import FAILURES, Ground
from whatlogs.notes import phrases
from whatlogs.notes.finding.snippets import Snippet
from whatlogs.notes.reading.expected import Expected
from whatlogs.notes.reading.spread import printed_values
from whatlogs.notes.reading.vocabulary import Vocabulary
from whatlogs.runtimes import NAMES
from whatlogs.solver import Options, solve_source

SIGNS_OF_A_FRAGMENT = ("ReferenceError", "SyntaxError", "TypeError", "Error [ERR_MODULE", "Error: Cannot find module")
SLOW_RUN_FUEL = limits.FUEL // 10
PAGE_NAMES = frozenset({"document", "window"})


@dataclass
class Doubt:
    """Why a claim that does not match cannot be called wrong."""

    ground: Ground
    details: dict[str, str | int] = field(default_factory=dict)
    notice: Notice | None = None


class Trial:
    """One snippet in one runtime."""

    def __init__(self, trials: Trials, solution: Solution) -> None:
        self._trials = trials
        self.solution = solution
        self.runtime = solution.runtime
        self.outcomes = [run.outcome for run in solution.runs]
        self.snippet = trials.snippet

    @property
    def traced(self) -> Trial:
        """The same trial with its events."""
        return self._trials.of(self.runtime, traced=True)

    @cached_property
    def vocabulary(self) -> Vocabulary:
        code = "\n".join(line.text for file in self.snippet.files for line in file.lines) or self.snippet.code
        return Vocabulary(code, {line for outcome in self.outcomes for line in printed_values(outcome.lines)})

    @cached_property
    def expected(self) -> list[Expected]:
        """The possible outcomes, then those of a stalling machine."""
        return [self.expecting(outcome) for outcome in (*self.outcomes, *self.solution.stalled)]

    def expecting(self, outcome: Outcome) -> Expected:
        return Expected(outcome, self.vocabulary)

    @cached_property
    def error(self) -> str | None:
        """What suggests that the code is not whole, or not meant for this runtime."""
        for outcome in self.outcomes[:1]:
            caught = (line for line in outcome.lines if " is not defined" in line)
            return next(chain((each for each in outcome.errors if each.startswith(SIGNS_OF_A_FRAGMENT)), caught), None)
        return None

    @property
    def cannot_run(self) -> bool:
        """Whether the snippet cannot run in this runtime, which then does not count in the verdict.

        A runtime that whatlogs cannot model well enough does count.
        """
        problem = self.solution.problem
        if problem and not self.outcomes:
            imports = self.runtime.is_browser and str(problem.details.get("what")).startswith("import")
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
            advice = self.remark(Remark.MORE_FUEL)
            return Doubt(Ground.OUT_OF_FUEL, dict(advice.details)) if advice else Doubt(Ground.CUT_OFF)
        if self.solution.assumptions:
            return Doubt(Ground.ASSUMES, notice=self.solution.assumptions[0])
        return None if self.solution.complete else Doubt(Ground.SEARCH_INCOMPLETE)


def first_doubt(trials: Iterable[Trial]) -> Doubt | None:
    return next(filter(None, (trial.doubt for trial in trials)), None)


class Trials:
    """A snippet's trials in each runtime, after the earlier snippets that it continues."""

    def __init__(self, snippet: Snippet, context: list[Snippet] | None = None, clicks: tuple[str, ...] = ()) -> None:
        self.snippet = snippet
        self._context = context
        self._clicks = clicks
        self._made: dict[tuple[Runtime, bool], Trial] = {}

    @cached_property
    def _source(self) -> Source:
        if program := self.snippet.program:
            return program.entry
        return Source(self.snippet.code, "snippet" + self.snippet.extension)

    def of(self, runtime: Runtime, *, traced: bool = False) -> Trial:
        if (runtime, traced) not in self._made:
            snippet = self.snippet
            context = snippet.contexts[0] if self._context is None else self._context
            options = Options(
                runtime,
                page=Source(snippet.page) if snippet.page and looks_at_its_page(snippet) else None,
                prelude=Source(snippet.prelude) if snippet.prelude else None,
                context=tuple(Source(each.code, "earlier" + each.extension).whole() for each in context),
                clicks=self._clicks,
                surroundings=snippet.place,
                trace=traced,
                fuel=snippet.note.fuel,
            )
            solution = solve_source(self._source, options)
            if (problem := solution.problem) and problem.code in FAILURES:  # no other runtime may cover it up
                raise Refusal(Problem(problem.code), None, **problem.details)
            self._made[runtime, traced] = Trial(self, solution)
        return self._made[runtime, traced]

    @cached_property
    def _is_for_a_browser(self) -> bool:
        return select_runtime(self._source, None, self.snippet.place, has_page=False).runtime.is_browser

    def in_order(self, runtimes: Iterable[Runtime]) -> list[Runtime]:
        """The likeliest to be meant comes first."""
        return sorted(runtimes, key=lambda each: (each.is_browser != self._is_for_a_browser, NAMES.index(each)))

    def likeliest(self, runtimes: Iterable[Runtime]) -> Trial:
        return self.of(self.in_order(runtimes)[0])

    @cached_property
    def other_contexts(self) -> list[Trials]:
        """The snippet after each of the less likely lists of earlier ones."""
        return [Trials(self.snippet, context) for context in self.snippet.contexts[1:]]

    def alternatives(self, runtimes: Iterable[Runtime]) -> Iterator[Trials]:
        """The other ways in which the note may mean it to be run: in another context, or with a click."""
        yield from self.other_contexts
        if phrases.has_any(self.snippet.surroundings, phrases.CLICK) and (
            click := self.likeliest(runtimes).remark(Remark.TRY_CLICK)
        ):
            yield Trials(self.snippet, clicks=(str(click.details["selector"]),))


def looks_at_its_page(snippet: Snippet) -> bool:
    """Markup before a snippet may be about something else. An element's id is a global name."""
    page = snippet.page or ""
    return any(name in PAGE_NAMES or f'id="{name}"' in page or f"id='{name}'" in page for name in snippet.bindings.used)
