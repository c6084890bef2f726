"""`DisposableStack` and `AsyncDisposableStack`: https://tc39.es/proposal-explicit-resource-management/"""

from __future__ import annotations

from whatlogs.engine.core import ClassBlueprint, JSObject, Realm, Value
from whatlogs.engine.core.conversions import is_callable
from whatlogs.engine.core.coroutines import Coroutine, Steps, start_async
from whatlogs.engine.core.describe import describe
from whatlogs.engine.core.disposal import Resources
from whatlogs.engine.core.errors import reference_error, type_error
from whatlogs.engine.core.functions import NativeFunction
from whatlogs.engine.core.operations import get_prototype_from_constructor, require_receiver
from whatlogs.engine.core.values import ASYNC_DISPOSE, DISPOSE
from whatlogs.model.messages import Message


class Stack(JSObject):
    def __init__(self, prototype: JSObject, resources: Resources) -> None:
        super().__init__(prototype)
        self.resources = resources
        self.disposed = False

    def dispose(self) -> Steps[None]:
        if not self.disposed:
            self.disposed = True
            yield from self.resources.dispose()


class SyncStack(Stack):
    pass


class AsyncStack(Stack):
    pass


def _require_function(value: Value) -> JSObject:
    if not is_callable(value):
        raise type_error(Message.NOT_A_FUNCTION(callee=describe(value)))
    return value


def _stack_class(name: str, kind: type[Stack]) -> ClassBlueprint:
    blueprint, is_async = ClassBlueprint(name), kind is AsyncStack
    prototype = blueprint.prototype

    def pending(this: Value, method: str) -> Stack:
        stack = require_receiver(this, kind, f"{name}.prototype.{method}")
        if stack.disposed:
            raise reference_error(f"Cannot call {name}.prototype.{method} on an already-disposed DisposableStack")
        return stack

    @blueprint.constructor(length=0)
    def construct(realm: Realm, new_target: JSObject) -> Value:
        return kind(get_prototype_from_constructor(realm, new_target, prototype), Resources(realm))

    @prototype.method("use")
    def use(realm: Realm, this: Value, value: Value) -> Value:
        pending(this, "use").resources.use(value, is_async=is_async)
        return value

    @prototype.method("adopt")
    def adopt(realm: Realm, this: Value, value: Value, on_dispose: Value) -> Value:
        stack, function = pending(this, "adopt"), _require_function(on_dispose)
        stack.resources.add(
            None, NativeFunction(realm, lambda realm, this: function.call(None, (value,))), is_async=is_async
        )
        return value

    @prototype.method("defer")
    def defer(realm: Realm, this: Value, on_dispose: Value) -> None:
        pending(this, "defer").resources.add(None, _require_function(on_dispose), is_async=is_async)

    @prototype.method("move")
    def move(realm: Realm, this: Value) -> Value:
        stack = pending(this, "move")
        stack.disposed = True
        return kind(realm.intrinsic(prototype), stack.resources)

    prototype.getter("disposed")(
        lambda realm, this: require_receiver(this, kind, f"get {name}.prototype.disposed").disposed
    )
    prototype.tag(name)
    return blueprint


DISPOSABLE_STACK = _stack_class("DisposableStack", SyncStack)
ASYNC_DISPOSABLE_STACK = _stack_class("AsyncDisposableStack", AsyncStack)


@DISPOSABLE_STACK.prototype.method("dispose")
def dispose(realm: Realm, this: Value) -> None:
    for _ in require_receiver(this, SyncStack, "DisposableStack.prototype.dispose").dispose():
        raise AssertionError("a synchronous resource was awaited")


@ASYNC_DISPOSABLE_STACK.prototype.method("disposeAsync")
def dispose_async(realm: Realm, this: Value) -> Value:
    def steps() -> Steps[Value]:
        yield from require_receiver(this, AsyncStack, "AsyncDisposableStack.prototype.disposeAsync").dispose()
        return None

    return start_async(Coroutine(realm, steps()), "disposeAsync")


DISPOSABLE_STACK.prototype.alias(DISPOSE, "dispose")
ASYNC_DISPOSABLE_STACK.prototype.alias(ASYNC_DISPOSE, "disposeAsync")
