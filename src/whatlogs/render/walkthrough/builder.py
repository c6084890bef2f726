"""Builds the walk-through of a run: it describes the events that are shown, and sums up those that are skipped."""

from __future__ import annotations

from bisect import bisect_left, bisect_right

from whatlogs.analysis.ending import ending_of
from whatlogs.analysis.folding import Gap, Level, gaps_in
from whatlogs.analysis.iterations import Outline, Section, begins_iteration, outline_of
from whatlogs.analysis.moments import is_unnoticed
from whatlogs.events import Called, Ended, Event, JobKind, Printed, Queued, Settled, Started
from whatlogs.model.results import Run
from whatlogs.model.rules import Rule
from whatlogs.model.rules.modules import ModuleRule
from whatlogs.model.source import Span
from whatlogs.render.places import line_of
from whatlogs.render.walkthrough.model import Fold, Iteration, Lesson, Row, Step, ValueNote, Walkthrough
from whatlogs.render.walkthrough.narrator import Narrator
from whatlogs.render.walkthrough.value_notes import ValueNotes
from whatlogs.render.wording import Wording

LONG_TASK = 50  # ms, as in the Long Tasks API
RUNS_CODE = (
    JobKind.SCRIPT,
    JobKind.SOURCE_TEXT,
    JobKind.CALLBACK,
    JobKind.CONTINUATION,
    JobKind.ADOPTION_START,
    JobKind.EVENT,
)


def walk_through(events: list[Event], words: Wording, run: Run | None = None) -> Walkthrough:
    """Given the `run` of these events, it explains surprising values too."""
    return _Builder(outline_of(events), words, ValueNotes(run, words)).build() if events else Walkthrough()


def _has_long_task(events: list[Event]) -> bool:
    start = None
    for event in events:
        if isinstance(event, Started) and begins_iteration(event):
            start = event.time
        elif isinstance(event, Ended) and start is not None and round(event.time - start) > LONG_TASK:
            return True
    return False


class _Builder:
    def __init__(self, outline: Outline, words: Wording, notes: ValueNotes) -> None:
        self.notes = notes
        self.noted: set[str] = set()
        self.outline = outline
        self.events = outline.events
        self.words = words
        self.narrator = Narrator(words, outline.events)
        self.section_starts = [section.start for section in outline.sections]
        self.state = self.narrator.state
        self.gaps = gaps_in(outline)
        self.explained_rules: set[Rule] = set()
        self.result = Walkthrough(agents=[*self.state.agents])
        self.position = 0

    def build(self) -> Walkthrough:
        while self.position < len(self.events):
            iteration = self._fold(Level.ITERATIONS) or self._iteration()
            if isinstance(iteration, Fold) or iteration.steps or len(self.state.agents) == 1:
                self.result.iterations.append(iteration)
        self.result.ending = self.narrator.names.ending(ending_of(self.outline, self.state))
        return self.result

    def _end_of_unit(self, starts: list[int]) -> int:
        following = bisect_left(starts, self.position + 1)
        return starts[following] if following < len(starts) else len(self.events)

    def _iteration(self) -> Iteration:
        end = self._end_of_unit(self.section_starts)
        iteration = Iteration(self._title(end), self._section_at(self.position).agent)
        while self.position < end:
            step = self._fold(Level.STEPS) or self._step()
            if isinstance(step, Fold) or step.rows or step.heading:
                iteration.steps.append(step)
        return iteration

    def _section_at(self, position: int) -> Section:
        return self.outline.sections[bisect_right(self.section_starts, position) - 1]

    def _title(self, end: int) -> str:
        section = self._section_at(self.position)
        events = self.events[self.position : end]
        start = next((event.time for event in events if isinstance(event, Started)), events[0].time)
        title = self.narrator.names.clock(section.iteration, section.phase, start, section.agent)
        return f"{title} · {self.words('trace.long-task')}" if _has_long_task(events) else title

    def _step(self) -> Step:
        end = self._end_of_unit(self.outline.steps)
        first = self.events[self.position]
        self.state.agent = first.agent
        outer = self.state.running
        step = Step(None)
        if isinstance(first, Started):
            step.heading = self._next_row()
            if purpose := self.narrator.purpose(first.job):
                step.rows.append(Row(first, None, purpose))
        while self.position < end:
            if row := self._fold(Level.ROWS) or self._next_row():
                step.rows.append(row)
        if outer and not step.heading and step.rows:
            step.heading = Row(first, None, self.words("trace.back-in", job=self.narrator.names.job(outer.job)))
        if step.heading and (isinstance(self.events[end - 1], Ended) or end < len(self.events)):
            step.pending = self.narrator.names.pending()
        return step

    def _next_row(self) -> Row | None:
        event = self.events[self.position]
        self.position += 1
        text = self.narrator.tell(event)
        lesson = self._lesson(event.rule)
        if not lesson and (not text or self._is_noise(event)):
            return None
        line = line_of(span) if (span := self._place(event)) else None
        if span:
            self.result.places.add(span)
        printed = event.text.split("\n") if isinstance(event, Printed) else []
        return Row(event, line, text, printed, lesson, self._note(event))

    def _note(self, event: Event) -> ValueNote | None:
        reason = self.notes.reason(event)
        if reason is None or (text := self.notes.text(reason)) in self.noted:
            return None
        self.noted.add(text)
        self.result.places.add(reason.span)
        return ValueNote(text, reason.span, self._lesson(reason.rule))

    def _is_noise(self, event: Event) -> bool:
        following = self.events[self.position] if self.position < len(self.events) else None
        if isinstance(event, Settled):
            return is_unnoticed(event, following, self.state)
        # A timer that falls due and runs at once needs only its heading.
        runs_at_once = isinstance(event, Queued) and isinstance(following, Started) and following.job.id == event.job.id
        return runs_at_once and not self.state.stack

    def _place(self, event: Event) -> Span | None:
        if isinstance(event, Started) or (isinstance(event, Called) and event.listening):
            return self.state.span_of(event)
        if isinstance(event, Called) and event.is_file and event.rule is not ModuleRule.REQUIRE_RUNS_AT_ONCE:
            return None
        running = self.state.running
        if isinstance(event, Settled) and not (event.by_call or event.rejected):
            return None
        if isinstance(event, Queued) and event.span != event.job.site:
            return None
        runs_a_file = any(isinstance(frame, Called) and frame.is_file for frame in self.state.stack)
        return event.span if runs_a_file or (running and running.job.kind in RUNS_CODE) else None

    def _lesson(self, rule: Rule | None) -> Lesson | None:
        if rule is None or rule in self.explained_rules:
            return None
        self.explained_rules.add(rule)
        return Lesson(rule, self.words.rule(rule))

    def _fold(self, level: Level) -> Fold | None:
        gap = self.gaps.get(self.position)
        if gap is None or gap.level is not level:
            return None
        skipped = self.events[gap.start : gap.end]
        already_printed = len(self.state.console)
        for event in skipped:
            self.state.apply(event)
        self.position = gap.end
        return Fold(self._fold_text(gap, skipped), self.state.console[already_printed:])

    def _fold_text(self, gap: Gap, skipped: list[Event]) -> str:
        key = f"trace.{'repeated' if gap.repeats else 'skipped'}.{gap.level}"
        if gap.level is Level.ITERATIONS and len({event.agent for event in skipped}) > 1:
            key = key.replace(Level.ITERATIONS, Level.STEPS)  # each thread numbers its own iterations
            return self.words(key, count=sum(isinstance(event, Started) for event in skipped))
        if gap.level is Level.ITERATIONS:
            first, last = (self._section_at(position).iteration for position in (gap.start, gap.end - 1))
            return self.words(key, first=first, last=last)
        if gap.level is Level.STEPS:
            return self.words(key, count=sum(isinstance(event, Started) for event in skipped))
        return self.words(key, count=len(skipped))
