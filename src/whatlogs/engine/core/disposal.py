"""Resources that are disposed of in reverse: https://tc39.es/proposal-explicit-resource-management/"""

from __future__ import annotations

from typing import TYPE_CHECKING

from whatlogs.engine.core.conversions import is_callable, is_nullish
from whatlogs.engine.core.coroutines import Await, Steps
from whatlogs.engine.core.errors import Throw, type_error
from whatlogs.engine.core.functions import NativeFunction
from whatlogs.engine.core.objects import JSObject
from whatlogs.engine.core.promises import Promise
from whatlogs.engine.core.unknown import Unknown
from whatlogs.engine.core.values import ASYNC_DISPOSE, DISPOSE, Value
from whatlogs.model.records import NamedTuple
from whatlogs.model.source import Span

if TYPE_CHECKING:
    from whatlogs.engine.core.realm import Realm


class Resource(NamedTuple):
    value: Value
    method: JSObject | None  # None for `await using` of null or undefined, which only asks for one await
    is_async: bool
    site: Span | None


class Resources:
    """What one block or one `DisposableStack` has to dispose of."""

    def __init__(self, realm: Realm) -> None:
        self._realm = realm
        self._stack: list[Resource] = []

    def add(self, value: Value, method: JSObject | None, *, is_async: bool) -> None:
        self._stack.append(Resource(value, method, is_async, self._realm.world.site))

    def use(self, value: Value, *, is_async: bool) -> None:
        if not is_nullish(value):
            self.add(value, self._dispose_method(value, is_async=is_async), is_async=is_async)
        elif is_async:
            self.add(None, None, is_async=True)

    def dispose(self, thrown: Throw | None = None, rest: Span | None = None) -> Steps[None]:
        """Runs every method, then throws what is left of `thrown` and their errors. `rest` is the code that follows."""
        needs_await = has_awaited = False
        while self._stack:
            value, method, is_async, site = self._stack.pop()
            self._realm.world.site = site
            if needs_await and not has_awaited and not is_async:
                yield Await(None, "await", rest)
                needs_await = False
            if method is None:
                needs_await = True
                continue
            try:
                result = method.call(value, ())
                if is_async:
                    has_awaited, self._realm.world.site = True, site
                    yield Await(result, "await", rest)
            except Throw as latest:
                thrown = self._suppress(latest, thrown) if thrown else latest
        if needs_await and not has_awaited:
            yield Await(None, "await", rest)
        if thrown:
            raise thrown

    def _suppress(self, latest: Throw, earlier: Throw) -> Throw:
        realm, constructor = self._realm, self._realm.intrinsic("SuppressedError")
        arguments = (latest.value(realm), earlier.value(realm), "An error was suppressed during disposal")
        return Throw(constructor.construct(arguments, constructor))

    def _dispose_method(self, value: Value, *, is_async: bool) -> JSObject:
        if isinstance(value, Unknown):
            value.refuse()
        if not isinstance(value, JSObject):
            raise type_error("An object is expected with `using` declarations")
        key = ASYNC_DISPOSE if is_async else DISPOSE
        method = value.get(key)
        if is_async and is_nullish(method):
            return self._as_async(self._dispose_method(value, is_async=False))
        if not is_callable(method):
            raise type_error(f"{key} is not a function")
        return method

    def _as_async(self, method: JSObject) -> JSObject:
        """What a synchronous method returns is not waited for, and what it throws becomes a rejection."""

        def call(realm: Realm, this: Value) -> Value:
            promise = Promise(realm, "await")
            try:
                method.call(this, ())
            except Throw as thrown:
                promise.reject(thrown.value(realm))
            else:
                promise.resolve(None)
            return promise

        return NativeFunction(self._realm, call)
