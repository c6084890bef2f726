"""The classes of `node:stream`, and how their options make a stream."""

from __future__ import annotations

from whatlogs.engine.core import ClassBlueprint, JSObject, Realm, Value
from whatlogs.engine.core.conversions import is_callable, is_nullish, to_boolean
from whatlogs.engine.core.functions import NativeFunction
from whatlogs.engine.core.operations import get_prototype_from_constructor, ordinary_has_instance
from whatlogs.engine.core.properties import UnmodelledProperty
from whatlogs.engine.core.values import HAS_INSTANCE
from whatlogs.hosts.node.api.events.emitter import EMITTER
from whatlogs.hosts.node.api.streams.readable import ReadableSide
from whatlogs.hosts.node.api.streams.stream import HIGH_WATER_BYTES, HIGH_WATER_OBJECTS, Stream
from whatlogs.hosts.node.api.streams.writable import WritableSide
from whatlogs.model.notices import not_modelled

UNMODELLED_OPTIONS = "allowHalfOpen autoDestroy captureRejections decodeStrings defaultEncoding emitClose signal"

STREAM = ClassBlueprint("Stream", extends=EMITTER, enumerable=True)
READABLE = ClassBlueprint("Readable", extends=STREAM, enumerable=True)
WRITABLE = ClassBlueprint("Writable", extends=STREAM, enumerable=True)
DUPLEX = ClassBlueprint("Duplex", extends=READABLE, enumerable=True)
TRANSFORM = ClassBlueprint("Transform", extends=DUPLEX, enumerable=True)
PASS_THROUGH = ClassBlueprint("PassThrough", extends=TRANSFORM, enumerable=True)

READ_HOOKS, WRITE_HOOKS = ("read",), ("write", "writev", "final")
TRANSFORM_HOOKS = (*READ_HOOKS, *WRITE_HOOKS, "transform", "flush")


class Transform(Stream):
    pending_callback: JSObject | None = None  # a write's callback, kept until the readable side has room


def new_stream(realm: Realm, prototype: JSObject, given: Value, hooks: tuple[str, ...], api: str = "stream") -> Stream:
    """Makes a stream from its options. `hooks` also says which sides it has."""
    options = given if isinstance(given, JSObject) else JSObject(None)
    for name in (*UNMODELLED_OPTIONS.split(), "readable", "writable"):
        if options.get(name) is not None:
            raise not_modelled(f"new Stream({{ {name} }})")
    stream = (Transform if "transform" in hooks else Stream)(realm, prototype, api)
    for name in (*hooks, "construct", "destroy"):
        if is_callable(hook := options.get(name)):
            stream.slots[f"_{name}"] = hook
    is_duplex = "read" in hooks and "write" in hooks
    if "read" in hooks:
        mark, holds_objects = _side_options(stream, options, "readable", is_duplex=is_duplex)
        stream.reader = reader = ReadableSide(stream, mark, holds_objects=holds_objects)
        reader.is_in_hook = not isinstance(stream, Transform)
        if to_boolean(encoding := options.get("encoding")):
            reader.set_encoding(encoding)
    if "write" in hooks:
        mark, holds_objects = _side_options(stream, options, "writable", is_duplex=is_duplex)
        stream.writer = WritableSide(stream, mark, holds_objects=holds_objects)
    if isinstance(stream, Transform):
        stream.invoke("on", "prefinish", NativeFunction(realm, _flush_if_final_is_overridden))
    stream.construct_later()
    return stream


def _side_options(stream: Stream, options: JSObject, side: str, *, is_duplex: bool) -> tuple[int, bool]:
    """The high water mark of one side, and whether it is in object mode."""
    stream.slots[f"_{side}State"] = UnmodelledProperty(f"stream._{side}State", enumerable=True)
    own_mode, own_mark = (options.get(side + key) if is_duplex else None for key in ("ObjectMode", "HighWaterMark"))
    holds_objects = to_boolean(options.get("objectMode")) or to_boolean(own_mode)
    mark = own_mark if is_nullish(shared := options.get("highWaterMark")) else shared
    if is_nullish(mark):
        return HIGH_WATER_OBJECTS if holds_objects else HIGH_WATER_BYTES, holds_objects
    if not isinstance(mark, float) or not mark.is_integer() or mark < is_duplex:
        raise not_modelled("new Stream({ highWaterMark })")
    return int(mark), holds_objects


def _flush_if_final_is_overridden(realm: Realm, this: Value) -> None:
    assert isinstance(this, Stream)
    if this.get("_final") is not (default := realm.intrinsic(TRANSFORM.prototype).get("_final")) and is_callable(
        default
    ):
        default.call(this, ())


def _declare_class(blueprint: ClassBlueprint, hooks: tuple[str, ...]) -> None:
    STREAM.lazy(blueprint.name, lambda realm: realm.intrinsic(blueprint))

    @blueprint.constructor(length=1, callable=True)
    def construct(realm: Realm, new_target: Value, options: Value) -> Value:
        if not isinstance(new_target, JSObject) or not hooks:
            raise not_modelled(f"{blueprint.name}()")
        return new_stream(realm, get_prototype_from_constructor(realm, new_target, blueprint.prototype), options, hooks)


_declare_class(STREAM, ())
_declare_class(READABLE, READ_HOOKS)
_declare_class(WRITABLE, WRITE_HOOKS)
_declare_class(DUPLEX, READ_HOOKS + WRITE_HOOKS)
_declare_class(TRANSFORM, TRANSFORM_HOOKS)
_declare_class(PASS_THROUGH, TRANSFORM_HOOKS)


@WRITABLE.method(HAS_INSTANCE)
def has_instance(realm: Realm, this: Value, value: Value) -> Value:
    is_writable = isinstance(value, Stream) and value.writer is not None
    return is_writable if this is realm.intrinsic(WRITABLE) else ordinary_has_instance(this, value)
