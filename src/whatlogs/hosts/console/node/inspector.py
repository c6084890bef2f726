"""Formats a value as `util.inspect` does, by walking through the objects in it."""

import math
from collections.abc import Iterator
from contextlib import contextmanager

from whatlogs.engine.core import NULL, JSObject, Promise, Realm, Unknown, Value
from whatlogs.engine.core.buffers import ArrayBuffer
from whatlogs.engine.core.conversions import check_string_size
from whatlogs.engine.core.costs import INSPECTED_OBJECT_COST, INSPECTED_PER_UNIT, INSPECTED_VALUE_COST
from whatlogs.engine.core.functions import NativeFunction
from whatlogs.engine.core.instances import Collection, RegExpObject
from whatlogs.engine.core.operations import length_of_array_like
from whatlogs.engine.core.promises import State
from whatlogs.engine.core.properties import AccessorProperty, Property
from whatlogs.engine.core.values import Key
from whatlogs.hosts.console.node import headings, layout
from whatlogs.hosts.console.node.contents import has_items, outline, shows_unmodelled_state
from whatlogs.hosts.console.node.custom import custom_method, options_object
from whatlogs.hosts.console.node.identity import Identity, identify
from whatlogs.hosts.console.node.layout import Heading
from whatlogs.hosts.console.node.options import Options, read_options
from whatlogs.hosts.console.node.strings import counted, display_width, key_text, string_text
from whatlogs.hosts.console.reflection import (
    Entries,
    element_runs,
    entries_of,
    has_elements,
    is_host_object,
    proxy_parts,
)
from whatlogs.hosts.console.text import PrintsItself, primitive_text
from whatlogs.model.notices import not_modelled


def inspect_with(realm: Realm, value: Value, options: Value) -> str:
    return Inspector(realm, read_options(realm, options)).format(value)


def _as_proxy(text: str, layers: int) -> str:
    return f"{'Proxy(' * layers}{text}{')' * layers}"


def _inspect_for_custom_method(realm: Realm, this: Value, value: Value, options: Value) -> Value:
    return inspect_with(realm, value, options)


class Inspector:
    """One call of `util.inspect`. Stack frames are still in its text, because they decide the layout."""

    def __init__(self, realm: Realm, options: Options) -> None:
        self.realm = realm
        self.options = options
        self.indent = 0
        self.path: list[JSObject] = []  # the objects being printed, outermost first
        self.references: dict[JSObject, int] = {}
        self.latest_depth = 0  # of the object that was opened last

    def format(self, value: Value) -> str:
        self.realm.spend(INSPECTED_VALUE_COST)
        if isinstance(value, str):
            return string_text(value, self.indent, self.options)
        if not isinstance(value, JSObject):
            return primitive_text(value)
        if isinstance(value, Unknown):
            return value.placeholder()
        self.realm.last_match = None  # Node's formatter runs regular expressions of its own
        target, marks = value, 0
        while target.is_proxy and (self.options.show_proxy or self.options.style.looks_past_own_keys):
            if (parts := proxy_parts(target)) is None:
                return _as_proxy("<Revoked Proxy>", marks)
            if self.options.show_proxy:
                return self._proxy(value, parts)
            target = parts[0]
            if not self.options.style.marks_proxies:
                break
            marks += 1
        custom = self._custom(target, value)
        if custom is not None:
            return custom
        if target in self.path:
            number = self.references.setdefault(target, len(self.references) + 1)
            return f"[Circular *{number}]" if self.options.style.numbers_cycles else "[Circular]"
        return _as_proxy(self._object(target), marks)

    def _custom(self, target: JSObject, receiver: JSObject) -> str | None:
        """The text of an object that prints itself."""
        method = custom_method(self.realm, target, self.options)
        if method is not None:
            depth = self.options.depth - len(self.path)
            options = options_object(self.realm, self.options)
            inspect = NativeFunction(self.realm, _inspect_for_custom_method, "inspect")
            arguments = [NULL if math.isinf(depth) else float(depth), options, inspect]
            result = method.call(receiver, arguments[:2] if self.options.style.calls_inspect_methods else arguments)
            if isinstance(result, str):
                return result if self.options.style.calls_inspect_methods else self._indent_lines(result)
            return None if result is receiver else self.format(result)
        if is_host_object(target) and isinstance(target, PrintsItself) and not headings.is_error(self.realm, target):
            return self._indent_lines(target.console_text())
        return None

    def _object(self, target: JSObject) -> str:
        self.realm.spend(INSPECTED_OBJECT_COST + len(self.path))
        options, identity = self.options, identify(target, self.options)
        if target is self.realm.global_object:
            identity = Identity("Object", "global")
        is_too_deep = len(self.path) > options.depth
        if shows_unmodelled_state(self.realm, target, identity, options):
            raise not_modelled(f"console.log({identity.tag or identity.constructor})")
        heading, properties = outline(self.realm, target, identity, self.indent, options)
        if not properties and not has_items(target):
            return heading.base or heading.opening + heading.closing
        if is_too_deep:
            return heading.base if isinstance(target, RegExpObject) else headings.too_deep(target, identity, options)
        with self._inside(target):
            items = self._items(target)
            named = [self._property(key, own) for key, own in properties.items()]
        if not options.sorted:
            entries = items + named
        else:
            entries = items + sorted(named) if has_elements(target) else sorted(items + named)
        return self._join(self._with_reference(heading, target), entries, len(self.path) + 1, target)

    def _items(self, target: JSObject) -> list[str]:
        """The entries that are not named properties."""
        with self._indented(2):
            if has_elements(target):
                return self._elements(target)
            if isinstance(target, Promise):
                if target.state is State.PENDING:
                    return ["<pending>"]
                return [("<rejected> " if target.state is State.REJECTED else "") + self.format(target.result)]
            if (entries := entries_of(target)) is not None:
                if not self.options.style.labels_in_detail and identify(target, self.options).tag == "Set Iterator":
                    entries = entries._replace(paired=False)
                return self._members(entries, is_iterator=not isinstance(target, Collection))
        if isinstance(target, ArrayBuffer) and self.options.style.labels_in_detail:
            return [self._bytes(target)]
        if isinstance(target, Collection):
            if self.options.show_hidden:
                raise not_modelled(f"util.inspect({target.kind}, {{ showHidden }})")
            return ["<items unknown>" if self.options.style.labels_in_detail else "[items unknown]"]
        return []

    def _bytes(self, buffer: ArrayBuffer) -> str:
        if buffer.detached:
            return "(detached)"
        shown = int(min(self.options.max_array_length, buffer.byte_length))
        more = f" ... {counted(buffer.byte_length - shown, 'more byte')}" if shown < buffer.byte_length else ""
        return f"[Uint8Contents]: <{buffer.data[:shown].hex(' ')}{more}>"

    def _elements(self, array: JSObject) -> list[str]:
        remaining = length_of_array_like(array)
        texts: list[str] = []
        for key, places in element_runs(array, remaining):
            if len(texts) >= self.options.max_array_length:
                return [*texts, "... " + counted(remaining, "more item")]
            own = None if key is None else array.get_own_property(key)
            texts.append(self._value_of(own) if own else f"<{counted(places, 'empty item')}>")
            remaining -= places
        return texts

    def _members(self, entries: Entries, *, is_iterator: bool) -> list[str]:
        options, pairs = self.options, entries.pairs
        most = options.max_array_length if is_iterator or options.style.shortens_strings_and_collections else math.inf
        texts = []
        for key, value in pairs[: int(min(most, len(pairs)))]:
            if not entries.paired:
                texts.append(self.format(value))
            elif not is_iterator:
                texts.append(f"{self.format(key)} => {self.format(value)}")
            else:
                both = [self.format(key), self.format(value)]
                texts.append(self._join(Heading("", "[", "]"), both, len(self.path)))
        return texts + (["... " + counted(len(pairs) - len(texts), "more item")] if len(pairs) > len(texts) else [])

    def _property(self, key: Key, own: Property) -> str:
        options = self.options
        with self._indented(3 if options.hanging else 2):
            text = self._value_of(own)
            width = display_width if options.style.measures_display_width else len
            is_long = options.hanging and width(text) > options.break_length
            gap = self._indent_lines("\n") if is_long else " "
        return f"{key_text(key, options, enumerable=own.enumerable)}:{gap}{text}"

    def _value_of(self, own: Property) -> str:
        if isinstance(own, AccessorProperty):
            halves = [name for name, half in (("Getter", own.getter), ("Setter", own.setter)) if half]
            return f"[{'/'.join(halves)}]" if halves else "undefined"
        return "<uninitialized>" if own.is_uninitialised else self.format(own.read(None))

    def _proxy(self, proxy: JSObject, parts: tuple[JSObject, JSObject]) -> str:
        if len(self.path) > self.options.depth:
            return "Proxy [Array]"
        with self._inside(proxy), self._indented(2):
            entries = [self.format(part) for part in parts]
        return self._join(Heading("", "Proxy [", "]"), entries, len(self.path) + 1)

    def _with_reference(self, heading: Heading, target: JSObject) -> Heading:
        if target not in self.references or not self.options.style.numbers_cycles:
            return heading
        mark = f"<ref *{self.references[target]}>"
        if self.options.hanging:
            return heading._replace(opening=f"{mark} {heading.opening}")
        return heading._replace(base=f"{mark} {heading.base}" if heading.base else mark)

    def _join(self, heading: Heading, entries: list[str], depth: int, owner: JSObject | None = None) -> str:
        options, size = self.options, sum(map(len, entries))
        check_string_size(size)
        self.realm.spend(size // INSPECTED_PER_UNIT)
        if options.hanging:
            return layout.hanging(heading, entries, self.indent, options)
        rows = entries
        if owner and has_elements(owner) and len(entries) > layout.MOST_UNGROUPED:
            rows = layout.in_columns(entries, self.indent, options, numeric=_are_numbers(owner, len(entries)))
        may_share_a_line = len(rows) == len(entries) and self.latest_depth - depth < options.compact
        line = layout.on_one_line(heading, rows, self.indent, options) if may_share_a_line else None
        return line or layout.on_many_lines(heading, rows, self.indent)

    def _indent_lines(self, text: str) -> str:
        return text.replace("\n", "\n" + " " * self.indent)

    # A throw ends the whole call, so neither of these restores anything after one.
    @contextmanager
    def _indented(self, columns: int) -> Iterator[None]:
        self.indent += columns
        yield
        self.indent -= columns

    @contextmanager
    def _inside(self, target: JSObject) -> Iterator[None]:
        self.path.append(target)
        self.latest_depth = len(self.path)
        yield
        self.path.pop()


def _are_numbers(array: JSObject, count: int) -> bool:
    return all(type(array.get(str(index))) in (float, int) for index in range(count))
