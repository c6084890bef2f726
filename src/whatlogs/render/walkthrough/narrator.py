"""Puts each event into one sentence."""

from __future__ import annotations

from whatlogs.analysis.state import LoopState
from whatlogs.events import (
    AgentStarted,
    Blocked,
    Called,
    Cancelled,
    CutOff,
    Dispatched,
    Event,
    Exited,
    JobInfo,
    JobKind,
    PageChanged,
    Painted,
    Printed,
    PromiseInfo,
    Queued,
    Settled,
    SettlementIgnored,
    Started,
    Uncaught,
    Wait,
    Waiting,
)
from whatlogs.model.results import bare_error
from whatlogs.model.rules.frameworks import FrameworkRule
from whatlogs.model.rules.language import LanguageRule
from whatlogs.render.text import shortened
from whatlogs.render.walkthrough.names import NAME_LENGTH, Names, milliseconds, timer_times
from whatlogs.render.wording import Wording

ERROR_LENGTH, CHANGE_LENGTH = 160, 60

INTERNAL_KINDS = (
    JobKind.ADOPTION_START,
    JobKind.ADOPTION_END,
    JobKind.SKIPPED_LINK,
    JobKind.FINALLY_END,
    JobKind.COMBINATOR,
    JobKind.SOURCE_TEXT,
)


class Narrator:
    """Describes events in order. It keeps the loop's state, since how one reads depends on what came before."""

    def __init__(self, words: Wording, events: list[Event]) -> None:
        self.words = words
        self.state = LoopState(events)
        self.names = Names(words, self.state)

    def tell(self, event: Event) -> str:
        """Applies the event to the state and describes it, or gives "" if there is nothing to say."""
        waited = self.state.waiting.get(event.job.id) if isinstance(event, Queued) else None
        unpainted = self.state.unpainted
        self.state.apply(event)
        words, names = self.words, self.names
        match event:
            case Started():
                return self.heading(event)
            case Queued():
                return self._queued(event, waited)
            case Waiting():
                return self._waiting(event)
            case Cancelled():
                return words("trace.cancelled", job=names.job(event.job))
            case Called():
                return self._called(event)
            case Settled():
                key = "trace.rejects" if event.rejected else "trace.fulfils"
                bare = "" if event.value != "undefined" else "/bare"
                return words(key + bare, promise=names.promise(event.promise), value=event.value)
            case SettlementIgnored():
                call = "reject" if event.rejected else "resolve"
                return words("trace.ignored", call=call, promise=names.promise(event.promise))
            case Printed():
                return words("trace.prints")
            case Uncaught():
                key = "warning" if event.warning else "unhandled" if event.in_promise else "uncaught"
                return words(f"trace.{key}", error=shortened(bare_error(event.text), ERROR_LENGTH))
            case Dispatched():
                key = "trace.dispatches" if event.by_script else "trace.fires"
                return words(key, type=shortened(event.type, NAME_LENGTH), target=shortened(event.target, NAME_LENGTH))
            case PageChanged():
                return words("trace.page-changed", change=shortened(event.change, CHANGE_LENGTH))
            case Painted() if unpainted:
                changes = (shortened(change, CHANGE_LENGTH) for change in unpainted)
                return words(
                    "trace.painted", changes=names.listed(changes, len(unpainted), words("trace.group-separator"))
                )
            case Blocked():
                return words("trace.blocked", duration=milliseconds(event.duration), time=milliseconds(event.time))
            case Exited():
                return words("trace.exited", code=event.code)
            case AgentStarted():
                return words("trace.agent-started", thread=names.agent(event.agent))
            case CutOff():
                return words("trace.cut-off")
        return ""

    def heading(self, event: Started) -> str:
        job = self.names.job(event.job)
        if event.queue is None or event.job.kind is JobKind.SCRIPT:
            return job
        return self.words(f"trace.runs.{'task' if event.queue.holds_tasks else event.queue}", job=job)

    def purpose(self, job: JobInfo) -> str:
        """Explains an internal job, which runs none of the puzzle's functions. It gives "" for any other."""
        return self.words(f"trace.purpose.{job.kind}", api=job.api) if job.kind in INTERNAL_KINDS else ""

    def _queued(self, event: Queued, waited: Waiting | None) -> str:
        queue = self.words(f"trace.queue.{event.queue}")
        if (owner := self.state.agent_of(event.job)) != event.agent:
            return self.words("trace.queued/elsewhere", job=self.names.job(event.job), thread=self.names.agent(owner))
        if waited:
            return self.words(f"trace.released.{waited.on}", job=self.names.job(event.job), queue=queue)
        if event.job.kind is JobKind.CONTINUATION:
            return self.words("trace.suspends.queued", **self._suspension(event.job))
        if event.job.kind is JobKind.ADOPTION_START and event.job.api == "finally":
            return self.words("trace.adopts/finally", job=self.names.job(event.job))
        if event.job.kind is JobKind.ADOPTION_START:
            adopted = self.names.promise(event.promise) if event.promise else self.words("trace.promise.thenable")
            adopter = self.names.promise(PromiseInfo(0, event.job.api, event.job.name, None))
            return self.words("trace.adopts", adopter=adopter, promise=adopted, job=self.names.job(event.job))
        return self.words("trace.queued", job=self.names.job(event.job), queue=queue)

    def _waiting(self, event: Waiting) -> str:
        if event.on is Wait.TIMER and (times := timer_times(event)):
            running = self.state.running
            key = "after-work" if running and event.time - running.time >= 1 else "later"
            return self.words(f"trace.waits.timer/{key}", job=self.names.job(event.job), **times)
        if (owner := self.state.agent_of(event.job)) != event.agent:
            return self.words("trace.sent", job=self.names.job(event.job), thread=self.names.agent(owner))
        if event.on is not Wait.PROMISE:
            job = self.names.job(event.job)
            return self.words(f"trace.waits.{event.on}", job=job, time=milliseconds(event.due or 0))
        promise = self.names.promise(event.promise)
        if event.job.kind is JobKind.CONTINUATION:
            return self.words("trace.suspends.waiting", promise=promise, **self._suspension(event.job))
        return self.words("trace.waits.promise", job=self.names.job(event.job), promise=promise)

    def _suspension(self, job: JobInfo) -> dict[str, str]:
        rest = self.words("trace.rest", lines=self.names.lines(job.code)) if job.code else self.words("trace.rest/bare")
        return {"api": job.api, "function": self.names.function(job), "rest": rest, "label": self.state.label(job)}

    def _called(self, event: Called) -> str:
        if on := event.listening:
            key = (
                "trace.listens.target/capturing" if on.phase == "target" and on.capture else f"trace.listens.{on.phase}"
            )
            name = f" {shortened(event.name, NAME_LENGTH)}" if event.name else ""
            return self.words(key, element=shortened(on.element, NAME_LENGTH), name=name)
        if event.rule is LanguageRule.EXECUTOR_IS_SYNCHRONOUS:
            return self.words("trace.calls.executor")
        if event.rule is FrameworkRule.EFFECTS_FOLLOW_THE_RENDER:
            return self.words("trace.calls.effect")
        if event.is_file:
            return self.words("trace.runs-file", file=shortened(event.code.source.label or event.name, CHANGE_LENGTH))
        function = shortened(event.name, NAME_LENGTH)
        if event.resumes:
            return self.words("trace.resumes", function=function or self.words("trace.calls.anonymous"))
        if event.rule is LanguageRule.ASYNC_STARTS_SYNCHRONOUSLY:
            return self.words("trace.calls", function=function or self.words("trace.calls.async"))
        return self.words("trace.calls", function=function or self.words("trace.calls.anonymous"))
