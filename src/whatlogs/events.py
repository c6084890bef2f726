"""What happened in a run, as deltas: kinds, ids and places, never sentences.

A job's life is `Waiting`? `Queued` `Started` `Ended`, or `Cancelled` before it starts. An interval lives it again under
the same id. The cause of an event is the job that is running. Jobs nest only where a host runs microtasks, or a
listener, inside a task.
"""

from __future__ import annotations

from enum import StrEnum
from typing import Literal

from whatlogs.model.records import NamedTuple, Record
from whatlogs.model.rules import Rule
from whatlogs.model.source import Span


class Queue(StrEnum):
    MICROTASK = "microtask"
    TICK = "tick"
    TASK = "task"  # the browser's
    FRAME = "frame"  # the callbacks of the frame that is being rendered
    TIMERS = "timers"  # this and the rest are the phases of Node's loop that the model uses
    POLL = "poll"
    CHECK = "check"
    CLOSE = "close"

    @property
    def is_drained(self) -> bool:
        return self in (Queue.MICROTASK, Queue.TICK)

    @property
    def is_phase(self) -> bool:
        """One of the phases of Node's loop."""
        return self.holds_tasks and self is not Queue.TASK

    @property
    def holds_tasks(self) -> bool:
        return not self.is_drained and self is not Queue.FRAME


class JobKind(StrEnum):
    SCRIPT = "script"
    CALLBACK = "callback"  # a function that the puzzle handed to `api`
    CONTINUATION = "continuation"  # the rest of an async function; `api` is await, for await, yield, yield* or return
    ADOPTION_START = "adoption-start"  # calls `then` on the promise or thenable that a promise was resolved with
    ADOPTION_END = "adoption-end"  # hands that one's result to the adopting promise
    SKIPPED_LINK = "skipped-link"  # a link with no handler for this result passes it on
    FINALLY_END = "finally-end"  # restores the result from before a `finally`
    COMBINATOR = "combinator"  # tells Promise.all or its like about one input
    EVENT = "event"  # a task that fires an event; `api` is its type, or the API that caused it
    RENDERING = "rendering"  # the task that updates the rendering; frame callbacks nest in it
    SOURCE_TEXT = "source-text"  # a timer that was given no function, and so runs that value as code
    INTERNAL = "internal"  # some other step inside `api`


class Wait(StrEnum):
    PROMISE = "promise"
    TIMER = "timer"
    FRAME = "frame"
    IDLE = "idle"
    NETWORK = "network"
    BROADCAST = "broadcast"
    HISTORY = "history"  # going back or forward
    PORT = "port"  # a message that its port has not queued yet
    IO = "io"  # Node's thread pool


class Role(StrEnum):
    """What a framework's job is for."""

    VUE_FLUSH = "vue-flush"
    VUE_NEXT_TICK = "vue-next-tick"
    REACT_RENDER = "react-render"
    REACT_EFFECTS = "react-effects"
    REACT_SCHEDULER = "react-scheduler"  # it neither calls a component nor runs an effect, as far as can be told


class Call(NamedTuple):
    name: str
    arguments: str  # short previews, with commas between


class Variable(NamedTuple):
    name: str
    value: str | None  # a short preview, or None before its declaration has run
    scope: Literal["block", "local", "closure", "top"]  # the first two belong to the running function


class Variables(NamedTuple):
    """What the running code can see."""

    this: str | None  # a short preview, or None until `super()` returns
    names: tuple[Variable, ...]  # innermost first, without those that are shadowed
    more: int  # how many are left out


class JobInfo(NamedTuple):
    """Later events about one id may refine it: only settling tells which handler of a `then` runs, if any."""

    id: int  # from 1, in order of creation
    kind: JobKind
    api: str  # what scheduled it, as JavaScript spells it: "setTimeout", "then", "Promise.all"
    site: Span | None  # the call or `await` that did
    name: str  # of the function, or ""
    hint: str  # the first literal that its code logs, or ""
    code: Span | None  # the function's text, or the lines that a continuation goes on with
    calls: tuple[Call, ...] = ()  # the last few that led to it, innermost first, even through earlier jobs
    package: str = ""  # that scheduled it, if the puzzle's own code did not; `site` is then the call into that
    role: Role | None = None


class PromiseInfo(NamedTuple):
    id: int
    api: str  # what made it: "new Promise", "Promise.resolve", "then", "async", "await"
    name: str  # of the async function, or ""
    site: Span | None
    package: str = ""  # as in `JobInfo`
    role: Role | None = None  # of the job that settles it


class Listening(NamedTuple):
    """Where on an event's path a listener is called."""

    type: str  # of the event
    element: str  # that the listener is on, named like `Dispatched.target`
    phase: Literal["capture", "target", "bubble"]
    capture: bool  # it was added as a capturing listener, which at the target goes first


class Event(Record, kw_only=True):
    """The tracer fills in `time`, in virtual ms, and `span`, the place in the source that the run has reached."""

    rule: Rule | None = None
    span: Span | None = None
    time: float = 0.0
    agent: int = 0  # the thread that it happened on; the main one is 0
    variables: Variables | None = None  # only while the puzzle's code runs, and not all through a long run

    def fields(self) -> dict[str, object]:
        return {name: getattr(self, name) for name in ("rule", "span", "time", "agent", *self.__match_args__)}


class Waiting(Event):
    job: JobInfo
    on: Wait
    promise: PromiseInfo | None = None
    due: float | None = None


class Queued(Event):
    job: JobInfo
    queue: Queue
    promise: PromiseInfo | None = None  # the one that it reacts to or adopts


class Cancelled(Event):
    job: JobInfo


class Started(Event):
    """A job from a queue that holds tasks, or a script that is in none, is a task."""

    job: JobInfo
    queue: Queue | None
    loop_pass: int | None = None  # in Node, which pass through the phases this is; 0 before the first


class Ended(Event):
    job: JobInfo


class Called(Event):
    """A function of the puzzle goes on the stack. Only the first calls of a long job are recorded."""

    name: str
    code: Span
    listening: Listening | None = None  # for a listener, if the event is heard in several places or phases
    resumes: bool = False  # it goes on from an `await` or `yield`

    @property
    def is_file(self) -> bool:
        """Whether it is a module's own code, which goes on the stack under the name of its file."""
        return "." in self.name and self.code.source.path.endswith(self.name.rpartition("/")[2])


class Returned(Event):
    """The innermost `Called` function leaves the stack: it returns, throws or suspends."""

    awaits: bool = False


class Settled(Event):
    promise: PromiseInfo
    rejected: bool
    value: str  # a short preview
    by_call: bool  # the puzzle itself called a `resolve` or `reject` function


class SettlementIgnored(Event):
    promise: PromiseInfo
    rejected: bool


class Printed(Event):
    text: str  # may hold line breaks
    ends_line: bool = True


class Uncaught(Event):
    text: str
    in_promise: bool
    warning: bool = False  # only warned about, so not part of the outcome


class Dispatched(Event):
    """An event that has listeners starts on its path. Each listener is then `Called`."""

    type: str
    target: str  # as a selector, or "window", "document" or an interface's name
    by_script: bool  # the stack is not empty, so no microtask runs between the listeners


class PageChanged(Event):
    """The DOM changed in a way that could be seen. It is not on the screen until the next `Painted`."""

    change: str  # short and like code: `body.style.background = red`, `#list + li`


class Painted(Event):
    """Every earlier `PageChanged` reaches the screen."""


class Blocked(Event):
    """The running job kept the thread busy for this long, up to `time`."""

    duration: float


class Exited(Event):
    """The process ends, and whatever is still pending never runs."""

    code: int


class CutOff(Event):
    """The run was out of fuel or had printed too much."""


class AgentStarted(Event):
    """A worker or a worklet begins to run. It is the first event of its `agent`."""

    name: str  # like code: `Worker`, `Worker('echo.js')`, `AudioWorklet`
