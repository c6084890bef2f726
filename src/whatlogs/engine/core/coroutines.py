"""Code that can suspend: the bodies of async functions and generators, and builtins written like them.

Such a body is a Python generator. It yields an `Await` or a `Yield`, and is resumed with a value or an exception.
"""

from __future__ import annotations

from collections.abc import Callable, Generator
from typing import TYPE_CHECKING, TypeAlias, TypeVar

from whatlogs.engine.core.costs import RESUME_COST
from whatlogs.engine.core.errors import Throw, shorten_traceback, stack_overflow
from whatlogs.engine.core.promises import Promise, Reaction, promise_resolve
from whatlogs.engine.core.values import Value
from whatlogs.events import JobKind
from whatlogs.model.rules import Rule
from whatlogs.model.rules.language import LanguageRule
from whatlogs.model.source import Span

if TYPE_CHECKING:
    from whatlogs.engine.core.realm import Realm

T = TypeVar("T")


class Await:
    """`api` is the keyword or builtin that waits. `rest` is the puzzle's code that goes on afterwards, if any."""

    def __init__(self, value: Value, api: str = "await", rest: Span | None = None) -> None:
        self.value = value
        self.api = api
        self.rest = rest


class Yield:
    def __init__(self, value: Value, is_result: bool = False) -> None:
        self.value = value
        self.is_result = is_result  # `yield*` hands on the inner iterator's result object as it is


class Done:
    def __init__(self, value: Value) -> None:
        self.value = value


Steps: TypeAlias = Generator[Await | Yield, Value, T]


class ForcedReturn(Exception):
    """A generator's `return()`: it runs `finally` blocks, but `catch` does not see it."""

    def __init__(self, value: Value) -> None:
        self.value = value


def _then_done(steps: Steps[Value]) -> Generator[Await | Yield | Done, Value, None]:
    yield Done((yield from steps))


class Coroutine:
    """`code` is the puzzle's function, which goes on the traced stack whenever it resumes."""

    def __init__(self, realm: Realm, steps: Steps[Value], name: str = "", code: Span | None = None) -> None:
        self.realm = realm
        self.name = name
        self._steps = _then_done(steps)
        self._code = code
        self._has_started = False
        self._is_awaiting = False  # and is still on the traced stack, so that the `await` is told as its own doing

    def resume(self, sent: Value | Throw | ForcedReturn, rule: Rule | None = None) -> Await | Yield | Done:
        realm = self.realm
        if realm.agent.depth >= realm.deep:
            realm.check_depth(realm.agent.depth)
        realm.step(RESUME_COST)
        tracer = realm.tracer
        traced = tracer.enabled and self._code and tracer.enter(self.name, self._code, rule, resumes=self._has_started)
        self._has_started = True
        request = None
        realm.agent.depth += 1
        try:
            if sent is None:  # unlike `send`, this takes no C stack from Python 3.12 on
                for request in self._steps:
                    return request
            request = self._steps.throw(sent) if isinstance(sent, Exception) else self._steps.send(sent)
            return request
        except (StopIteration, ForcedReturn) as end:
            return Done(end.value)
        except RecursionError:
            raise stack_overflow() from None
        except BaseException as error:
            shorten_traceback(error, realm.agent.depth)
            raise
        finally:
            realm.agent.depth -= 1
            if traced and isinstance(request, Await):
                self._is_awaiting, tracer.paused = True, self._steps
            elif traced:
                tracer.leave()

    def drive(
        self, sent: Value | Throw | ForcedReturn, then: Callable[[Yield | Done | Throw], None], rule: Rule | None = None
    ) -> None:
        """Resumes it, and again after each await, until it yields or ends. That goes to `then`."""
        while True:
            try:
                step = self.resume(sent, rule)
            except Throw as thrown:
                self.realm.world.site = thrown.span or self.realm.world.site
                return then(thrown)
            if not isinstance(step, Await):
                return then(step)
            try:
                return await_value(self.realm, step, lambda result: self.drive(result, then), self.name)
            except Throw as thrown:
                sent, rule = thrown, None
            finally:
                if self._is_awaiting:
                    self._is_awaiting = False
                    self.realm.tracer.leave(awaits=True)


class Continuation(Reaction):
    def __init__(self, realm: Realm, request: Await, then: Callable[[Value | Throw], None], name: str) -> None:
        kind = JobKind.CONTINUATION if request.rest else JobKind.INTERNAL
        super().__init__(
            realm, request.api, lambda: then(Throw(self.argument) if self.rejected else self.argument), kind=kind
        )
        self.name, self.code = name, request.rest


def await_value(realm: Realm, request: Await, then: Callable[[Value | Throw], None], name: str = "") -> None:
    """https://tc39.es/ecma262/#await"""
    rule = LanguageRule.AWAIT_SUSPENDS if request.api == "await" else LanguageRule.ASYNC_ITERATION_AWAITS
    if realm.engine.await_wraps_promises and isinstance(request.value, Promise):
        rule = LanguageRule.AWAIT_IN_NODE10
    promise = promise_to_await(realm, request.value, "await")
    promise.subscribe(Continuation(realm, request, then, name), rule if request.rest else None)


def promise_to_await(realm: Realm, value: Value, api: str) -> Promise:
    if realm.engine.await_wraps_promises:
        wrapper = Promise(realm, api)
        wrapper.resolve(value)
        return wrapper
    promise = promise_resolve(realm, realm.intrinsic("Promise"), value, api)
    assert isinstance(promise, Promise)
    return promise


def start_async(coroutine: Coroutine, api: str = "async", rule: Rule | None = None) -> Promise:
    """https://tc39.es/ecma262/#sec-async-functions-abstract-operations-async-function-start"""
    realm = coroutine.realm
    promise = Promise(realm, api, coroutine.name)

    def finish(end: Yield | Done | Throw) -> None:
        if isinstance(end, Throw):
            promise.reject(end.value(realm))
        else:
            promise.resolve(end.value)

    coroutine.drive(None, finish, rule)
    return promise
