"""Generator objects, plain and async."""

from __future__ import annotations

from collections import deque
from typing import TypeAlias

from whatlogs.engine.core.coroutines import Await, Coroutine, Done, ForcedReturn, Yield, await_value
from whatlogs.engine.core.errors import Throw, type_error
from whatlogs.engine.core.iteration import iterator_result
from whatlogs.engine.core.objects import JSObject
from whatlogs.engine.core.promises import Promise
from whatlogs.engine.core.values import Value
from whatlogs.model.messages import Message

Request: TypeAlias = "Value | Throw | ForcedReturn"  # what next(), throw() and return() send


class Generator(JSObject):
    """A generator object: https://tc39.es/ecma262/#sec-generator-abstract-operations"""

    started = running = completed = False

    def __init__(self, prototype: JSObject, coroutine: Coroutine) -> None:
        super().__init__(prototype)
        self._coroutine = coroutine

    def resume(self, request: Request) -> Value:
        realm = self._coroutine.realm
        if self.running:
            raise type_error(Message.GENERATOR_RUNNING())
        if self.completed:
            if isinstance(request, Throw):
                raise request
            return iterator_result(realm, request.value if isinstance(request, ForcedReturn) else None, True)
        if not self.started and not isinstance(request, Exception):
            request = None
        self.started = self.running = self.completed = True
        try:
            step = self._coroutine.resume(request)
        finally:
            self.running = False
        self.completed = isinstance(step, Done)
        if isinstance(step, Yield) and step.is_result:
            return step.value
        return iterator_result(realm, step.value, self.completed)


class AsyncGenerator(JSObject):
    """An async generator object: https://tc39.es/ecma262/#sec-asyncgenerator-abstract-operations"""

    started = running = completed = False

    def __init__(self, prototype: JSObject, coroutine: Coroutine) -> None:
        super().__init__(prototype)
        self._coroutine = coroutine
        self._realm = coroutine.realm
        self._queue: deque[tuple[Request, Promise]] = deque()

    def enqueue(self, request: Request, api: str) -> Promise:
        promise = Promise(self._realm, api, self._coroutine.name)
        self._queue.append((request, promise))
        self._serve()
        return promise

    def _serve(self) -> None:
        while self._queue and not self.running:
            request, _ = self._queue[0]
            self.running = True
            if not self.started:
                self.started, self.completed = True, isinstance(request, Exception)
                request = request if self.completed else None
            if not self.completed:
                self._coroutine.drive(request, self._suspended)
            elif isinstance(request, ForcedReturn):
                self._await_return(request.value)
            else:
                self._complete_step(request if isinstance(request, Throw) else Done(None))

    def _await_return(self, value: Value) -> None:
        def finish(result: Value | Throw) -> None:
            self._suspended(result if isinstance(result, Throw) else Done(result))

        try:
            await_value(self._realm, Await(value, "return"), finish, self._coroutine.name)
        except Throw as thrown:
            self._complete_step(thrown)

    def _suspended(self, step: Yield | Done | Throw) -> None:
        self.completed = not isinstance(step, Yield)
        self._complete_step(step)
        self._serve()

    def _complete_step(self, step: Yield | Done | Throw) -> None:
        _, promise = self._queue.popleft()
        if isinstance(step, Throw):
            promise.reject(step.value(self._realm))
        else:
            promise.resolve(iterator_result(self._realm, step.value, isinstance(step, Done)))
        self.running = False
