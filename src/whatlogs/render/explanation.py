"""Puts the findings of `why` into words, for any medium."""

from __future__ import annotations

from dataclasses import dataclass, field

from whatlogs.analysis.causes import Causes, Execution, hops
from whatlogs.analysis.certainty import are_examples
from whatlogs.analysis.why.findings import Fact, Reason
from whatlogs.analysis.why.order import order_of
from whatlogs.events import Listening, Wait
from whatlogs.model.records import NamedTuple
from whatlogs.model.results import Run, Solution
from whatlogs.model.source import Span
from whatlogs.render.answer import quoted_line
from whatlogs.render.places import line_of
from whatlogs.render.races import worded_race
from whatlogs.render.walkthrough.model import Lesson
from whatlogs.render.walkthrough.names import Names, milliseconds, timer_times
from whatlogs.render.wording import Wording

QUOTED_LENGTH = 32
FIRST_LINKS, LAST_LINKS = 3, 5


class Link(NamedTuple):
    text: str
    span: Span | None  # where its job was scheduled

    @property
    def line(self) -> int | None:
        return line_of(self.span) if self.span else None


class Chain(NamedTuple):
    title: str
    links: list[Link]


class ValueExplanation(NamedTuple):
    """One reason for a value."""

    sentences: list[str]
    lesson: Lesson
    span: Span | None


@dataclass
class Explanation:
    """An answer in words. Its texts hold the puzzle's own characters: each medium must escape them."""

    headline: str
    chains: list[Chain]
    reasons: list[str]
    lesson: Lesson | None
    caveats: list[str]
    values: list[ValueExplanation] = field(default_factory=list)  # most telling first


def explain(solution: Solution, run: Run, asked_first: int, asked_second: int, words: Wording) -> Explanation:
    """Explains the order of two lines of `run`, given by position. The question may have them the wrong way round."""
    earlier, later = sorted((asked_first, asked_second))
    order, examples = order_of(solution, run, earlier, later), are_examples(solution)
    first, second = (quoted_line(run.outcome.lines, position, words) for position in (earlier, later))
    key, caveats = "before" if asked_first < asked_second else "really-after", []
    if order.race:
        key = "example" if examples else "race"
        caveats.append(worded_race(order.race, words, elsewhere=True))
    if order.is_unlikely:
        caveats.append(words("why.other-example" if examples else "why.unlikely"))
    if order.swaps_if_stalled:
        caveats.append(words("why.not-promised"))
    rule = order.reason.rule
    return Explanation(
        words(f"why.{key}", first=first, second=second),
        [chain_of(order.causes, earlier, first, words), chain_of(order.causes, later, second, words)],
        reason_sentences(order.reason, Names(words, order.causes.state), first),
        Lesson(rule, words.rule(rule)) if rule else None,
        caveats,
    )


def reason_sentences(reason: Reason, names: Names, first: str) -> list[str]:
    """Where the chains part, and what decides from there. `first` quotes the earlier line."""
    fork = [names.words("why.part", job=names.job(reason.fork.job))] if reason.fork else []
    return [*fork, "".join(_fact(fact, names, first) for fact in reason.facts)] if reason.facts else []


def _fact(fact: Fact, names: Names, first: str) -> str:
    if fact.listeners:
        ours, theirs = (_listener(each, names.words) for each in fact.listeners)
        return names.words("why.listeners", type=fact.listeners[0].type, first=ours, second=theirs)
    queue = fact.job.started.queue
    return names.words(
        f"why.before-task.{queue}" if fact.kind == "before-task" else f"why.{fact.kind}",
        first=first,
        job=names.job(fact.job.job),
        later=names.job(fact.rival.job),
        thread=names.agent(fact.job.agent),
        other_thread=names.agent(fact.rival.agent),
        phase=queue,
        other_phase=fact.rival.started.queue,
        time=milliseconds(fact.deadlines[0]),
        other_time=milliseconds(fact.deadlines[1]),
        count=fact.hops[0],
        other_hops=fact.hops[1],
    )


def _listener(listening: Listening, words: Wording) -> str:
    variant = "/capturing" if listening.phase == "target" and listening.capture else ""
    return words(f"why.listener.{listening.phase}{variant}", element=listening.element)


def chain_of(run: Causes, position: int, quoted: str, words: Wording) -> Chain:
    """The jobs that led to the line at `position`, without the middle of a long chain."""
    jobs, span, names = run.chain_behind(position), run.lines[position].event.span, Names(words, run.state)
    title = words("why.printed-at", text=quoted, line=line_of(span)) if span else quoted
    if count := hops(jobs):
        title = words("why.with-hops", title=title, count=count)
    if (hidden := len(jobs) - FIRST_LINKS - LAST_LINKS) < 2:
        return Chain(title, [_link(job, names) for job in jobs])
    links = [_link(job, names) for job in (*jobs[:FIRST_LINKS], *jobs[-LAST_LINKS:])]
    links.insert(FIRST_LINKS, Link(words("why.more-links", count=hidden), None))
    return Chain(title, links)


def _link(execution: Execution, names: Names) -> Link:
    words, name = names.words, names.on_thread(names.job(execution.job), execution.job)
    span, waiting, settled = execution.span, execution.waiting, execution.released_by
    if waiting and waiting.on is Wait.TIMER:
        if times := timer_times(waiting):
            return Link(words("why.link.timer/later", job=name, **times), span)
        return Link(words("why.link.timer", job=name, time=milliseconds(waiting.due or 0)), span)
    if settled and settled.by_call and settled.span:
        call = "reject" if settled.rejected else "resolve"
        return Link(words("why.link.called", job=name, call=call, line=line_of(settled.span)), span)
    if settled:
        return Link(words("why.link.settled", job=name, promise=names.promise(settled.promise)), span)
    if waiting and waiting.on is not Wait.PROMISE:
        return Link(words(f"why.link.{waiting.on}", job=name), span)
    return Link(words("why.link.at-once", job=name) if execution.queued and execution.cause else name, span)
