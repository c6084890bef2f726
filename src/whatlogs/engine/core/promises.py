"""Promises and their reactions: https://tc39.es/ecma262/#sec-promise-abstract-operations"""

from __future__ import annotations

from enum import Enum
from typing import TYPE_CHECKING

from whatlogs.engine.core.conversions import is_callable, is_constructor
from whatlogs.engine.core.describe import describe, preview
from whatlogs.engine.core.errors import Throw, type_error
from whatlogs.engine.core.functions import Behaviour, NativeFunction
from whatlogs.engine.core.jobs import AsyncContext, Job
from whatlogs.engine.core.objects import JSObject
from whatlogs.engine.core.values import Value
from whatlogs.events import JobInfo, JobKind, PromiseInfo, Settled, SettlementIgnored, Wait, Waiting
from whatlogs.model.messages import Message
from whatlogs.model.records import NamedTuple
from whatlogs.model.rules import Rule
from whatlogs.model.rules.language import LanguageRule
from whatlogs.model.source import Span
from whatlogs.model.utf16 import to_text

if TYPE_CHECKING:
    from whatlogs.engine.core.realm import Realm

RULE_OF_KIND: dict[JobKind, Rule] = {
    JobKind.SKIPPED_LINK: LanguageRule.SKIPPED_LINK,
    JobKind.FINALLY_END: LanguageRule.FINALLY_WAITS,
    JobKind.COMBINATOR: LanguageRule.COMBINATOR_LISTENS,
}


class State(Enum):
    PENDING = "pending"
    FULFILLED = "fulfilled"
    REJECTED = "rejected"


class Promise(JSObject):
    """A promise object. `api` and `name` say what made it, for the trace."""

    state = State.PENDING
    result: Value = None
    is_handled = False
    rejected_at: Span | None = None
    rejected_in: AsyncContext = None

    def __init__(self, realm: Realm, api: str, name: str = "", prototype: JSObject | None = None) -> None:
        self.prototype = prototype or realm.intrinsic("Promise.prototype")
        self.slots = {}
        self.realm = realm
        self.reactions: list[Reaction] = []
        realm.world.promises_made += 1
        self.info = PromiseInfo(realm.world.promises_made, api, name, realm.world.site)

    def resolve(self, resolution: Value, *, by_call: bool = False) -> None:
        """https://tc39.es/ecma262/#sec-promise-resolve-functions"""
        if isinstance(resolution, JSObject):
            try:
                if resolution is self:
                    raise type_error(Message.PROMISE_CYCLE())
                then = resolution.get("then")
            except Throw as thrown:
                return self.reject(thrown.value(self.realm))
            if is_callable(then):
                return self._adopt(resolution, then)
        return self._settle(State.FULFILLED, resolution, by_call)

    def reject(self, reason: Value, *, by_call: bool = False) -> None:
        self._settle(State.REJECTED, reason, by_call)
        if not self.is_handled:
            self.rejected_at, self.rejected_in = self.realm.world.site, self.realm.async_context
            self.realm.host.track_rejection(self, handled=False)

    def subscribe(self, reaction: Reaction, rule: Rule | None = None) -> None:
        """https://tc39.es/ecma262/#sec-performpromisethen"""
        if self.state is State.PENDING:
            self.reactions.append(reaction)
            if self.realm.tracer.enabled:
                rule = self._rule(reaction, rule or LanguageRule.THEN_ON_PENDING)
                self.realm.tracer.emit(Waiting(reaction.info(), Wait.PROMISE, self.info, rule=rule))
        else:
            if self.state is State.REJECTED and not self.is_handled:
                self.realm.host.track_rejection(self, handled=True)
            self._enqueue(reaction, rule or LanguageRule.THEN_ON_SETTLED)
        self.is_handled = True

    def _settle(self, state: State, result: Value, by_call: bool) -> None:
        self.state, self.result = state, result
        if self.realm.tracer.enabled:
            self.realm.tracer.emit(Settled(self.info, state is State.REJECTED, to_text(preview(result)), by_call))
        reactions, self.reactions = self.reactions, []
        for reaction in reactions:
            self._enqueue(reaction, LanguageRule.SETTLING_QUEUES_HANDLERS)

    def _enqueue(self, reaction: Reaction, rule: Rule) -> None:
        reaction.prepare(self.result, rejected=self.state is State.REJECTED)
        self.realm.agent.microtasks.push(reaction, self._rule(reaction, rule), self.info)

    def _rule(self, reaction: Reaction, usual: Rule) -> Rule:
        if not self.realm.tracer.enabled:
            return usual
        job = reaction.info()
        if reaction.rejected and usual is not LanguageRule.AWAIT_IN_NODE10 and job.api == "await":
            return LanguageRule.AWAIT_THROWS
        return RULE_OF_KIND.get(job.kind, usual)

    def _adopt(self, thenable: JSObject, then: JSObject) -> None:
        """https://tc39.es/ecma262/#sec-newpromiseresolvethenablejob"""
        realm = self.realm
        native = thenable.info if isinstance(thenable, Promise) else None

        def call_then() -> None:
            resolve, reject = create_resolving_functions(self, JobKind.ADOPTION_END if native else JobKind.CALLBACK)
            try:
                then.call(thenable, (resolve, reject))
            except Throw as thrown:
                reject.call(None, (thrown.value(realm),))

        job = Job(realm, self.info.api, call_then, kind=JobKind.ADOPTION_START)
        job.name = self.info.name
        rule = LanguageRule.ADOPTING_A_PROMISE if native else LanguageRule.ADOPTING_A_THENABLE
        if self.info.api == "finally":  # it adopts a promise of its own making, whatever the callback returns
            rule = LanguageRule.FINALLY_WAITS
        realm.agent.microtasks.push(job, rule, native)


class Step(NativeFunction):
    """A handler made by a builtin, which tells the trace what it is for. `wraps` is the puzzle's function in it."""

    def __init__(
        self, realm: Realm, behaviour: Behaviour, kind: JobKind, api: str, wraps: JSObject | None = None
    ) -> None:
        super().__init__(realm, behaviour)
        self.kind = kind
        self.api = api
        self.wraps = wraps

    def label(self, job: JobInfo) -> JobInfo:
        job = job._replace(kind=self.kind, api=self.api)
        return self.wraps.label(job) if self.wraps else job


class ResolvingFunction(NativeFunction):
    def __init__(self, promise: Promise, behaviour: Behaviour, role: str, kind: JobKind) -> None:
        super().__init__(promise.realm, behaviour)
        self.promise = promise
        self.role = role
        self.kind = kind

    def label(self, job: JobInfo) -> JobInfo:
        if self.kind is JobKind.CALLBACK:
            return job._replace(name=self.role)
        return job._replace(kind=self.kind, api=self.promise.info.api, name=self.promise.info.name)


def create_resolving_functions(promise: Promise, kind: JobKind = JobKind.CALLBACK) -> tuple[JSObject, JSObject]:
    """`kind` is what a job that just calls one of them is doing."""
    already_resolved = False
    by_call = kind is JobKind.CALLBACK

    def is_first(rejected: bool) -> bool:
        nonlocal already_resolved
        first, already_resolved = not already_resolved, True
        if not first:
            rule = LanguageRule.FIRST_SETTLEMENT_WINS
            promise.realm.tracer.emit(SettlementIgnored(promise.info, rejected, rule=rule))
        return first

    def resolve(realm: Realm, this: Value, resolution: Value) -> None:
        if is_first(rejected=False):
            promise.resolve(resolution, by_call=by_call)

    def reject(realm: Realm, this: Value, reason: Value) -> None:
        if is_first(rejected=True):
            promise.reject(reason, by_call=by_call)

    return ResolvingFunction(promise, resolve, "resolve", kind), ResolvingFunction(promise, reject, "reject", kind)


class Capability(NamedTuple):
    promise: JSObject
    resolve_function: JSObject
    reject_function: JSObject

    def resolve(self, resolution: Value) -> None:
        self.resolve_function.call(None, (resolution,))

    def reject(self, reason: Value) -> None:
        self.reject_function.call(None, (reason,))


def new_promise_capability(realm: Realm, constructor: Value, api: str, kind: JobKind = JobKind.CALLBACK) -> Capability:
    if constructor is realm.intrinsic("Promise"):
        promise = Promise(realm, api)
        return Capability(promise, *create_resolving_functions(promise, kind))
    if not is_constructor(constructor):
        raise type_error(Message.NOT_A_CONSTRUCTOR(callee=describe(constructor)))
    functions: list[Value] = [None, None]

    def executor(realm: Realm, this: Value, resolve: Value, reject: Value) -> None:
        if functions != [None, None]:
            raise type_error("Promise executor has already been invoked with non-undefined arguments")
        functions[:] = resolve, reject

    made = constructor.construct((NativeFunction(realm, executor),), constructor)
    resolve, reject = functions
    if not is_callable(resolve) or not is_callable(reject):
        raise type_error("Promise resolve or reject function is not callable")
    return Capability(made, resolve, reject)


def new_deferred(realm: Realm, constructor: Value, api: str) -> tuple[JSObject, Promise | Capability]:
    """A promise and what settles it, for callers that settle it once and never hand out the functions."""
    if constructor is realm.intrinsic("Promise"):
        promise = Promise(realm, api)
        return promise, promise
    capability = new_promise_capability(realm, constructor, api)
    return capability.promise, capability


def promise_resolve(realm: Realm, constructor: Value, value: Value, api: str = "Promise.resolve") -> JSObject:
    if isinstance(value, Promise) and value.get("constructor") is constructor:
        return value
    promise, settler = new_deferred(realm, constructor, api)
    settler.resolve(value)
    return promise


class Reaction(Job):
    """A job that waits for a promise."""

    argument: Value = None
    rejected = False

    def prepare(self, argument: Value, *, rejected: bool) -> None:
        self.argument, self.rejected = argument, rejected


class HandlerReaction(Reaction):
    """A `then` handler that waits for a promise: https://tc39.es/ecma262/#sec-newpromisereactionjob"""

    def __init__(
        self, realm: Realm, api: str, on_fulfilled: Value, on_rejected: Value, derived: Promise | Capability | None
    ) -> None:
        self._on_fulfilled = on_fulfilled if is_callable(on_fulfilled) else None
        self._on_rejected = on_rejected if is_callable(on_rejected) else None
        self._derived = derived
        handler = self._on_fulfilled or self._on_rejected
        super().__init__(realm, api, self._react, handler, JobKind.CALLBACK if handler else JobKind.SKIPPED_LINK)
        self._handler = handler

    def prepare(self, argument: Value, *, rejected: bool) -> None:
        super().prepare(argument, rejected=rejected)
        self._handler = self._on_rejected if rejected else self._on_fulfilled
        if self._handler:
            self.callback = self._handler
        else:
            self.kind = JobKind.SKIPPED_LINK  # it keeps the name of the handler that it skips

    def _react(self) -> None:
        result, rejected = self.argument, self.rejected
        if self._handler:
            try:
                result, rejected = self._handler.call(None, (result,)), False
            except Throw as thrown:
                self.realm.world.site = thrown.span or self.realm.world.site
                result, rejected = thrown.value(self.realm), True
        if self._derived is not None:
            (self._derived.reject if rejected else self._derived.resolve)(result)
