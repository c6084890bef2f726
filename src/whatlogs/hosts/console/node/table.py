"""Draws the box that Node prints for `console.table`."""

import math
from dataclasses import replace

from whatlogs.engine.core import JSObject, Realm, Value
from whatlogs.engine.core.conversions import check_string_size, to_string
from whatlogs.engine.core.costs import TABLE_CELL_COST
from whatlogs.engine.core.operations import create_list_from_array_like, enumerable_own_keys
from whatlogs.engine.core.values import array_index
from whatlogs.hosts.console.node.inspector import Inspector
from whatlogs.hosts.console.node.options import read_options
from whatlogs.hosts.console.node.strings import display_width
from whatlogs.hosts.console.reflection import entries_of
from whatlogs.hosts.console.text import without_stack_frames
from whatlogs.model.notices import not_modelled
from whatlogs.model.utf16 import to_text

Column = tuple[str, dict[int, str]]  # its title, and its cells by row


def draw_table(realm: Realm, rows: JSObject, wanted: Value) -> str:
    if wanted is not None and not (isinstance(wanted, JSObject) and wanted.is_array()):
        raise not_modelled("console.table(data, properties)")
    if (entries := entries_of(rows)) is None:
        names = None if wanted is None else [to_string(name) for name in create_list_from_array_like(realm, wanted)]
        columns = _property_columns(realm, rows, names)
    else:
        pairs = list(enumerate(entries.pairs))
        columns = [("(iteration index)", {row: str(row) for row, _ in pairs})]
        if entries.paired:
            columns.append(("Key", {row: _cell(realm, key) for row, (key, _) in pairs}))
        columns.append(("Values", {row: _cell(realm, value) for row, (_, value) in pairs}))
    return without_stack_frames(_draw(realm, columns))


def _property_columns(realm: Realm, rows: JSObject, names: list[str] | None) -> list[Column]:
    labels = _keys(rows)
    by_name: dict[str, dict[int, str]] = {}
    primitives: dict[int, str] = {}
    for row, label in enumerate(labels):
        item = rows.get(label)
        if isinstance(item, JSObject):
            for name in _keys(item) if names is None else names:
                cell = _cell(realm, item.get(name)) if item.get_own_property(name) else ""
                by_name.setdefault(name, {})[row] = cell
        elif names is None:
            primitives[row] = _cell(realm, item)
        else:
            for name in names:
                by_name.setdefault(name, {})
    # Node collects the columns in an object, so integer titles come first.
    named = sorted(by_name.items(), key=lambda column: math.inf if (at := array_index(column[0])) is None else at)
    return [("(index)", dict(enumerate(labels))), *named, *([("Values", primitives)] if primitives else [])]


def _keys(target: JSObject) -> list[str]:
    return [str(key) for key in enumerable_own_keys(target)]


def _cell(realm: Realm, value: Value) -> str:
    is_large = isinstance(value, JSObject) and not (value.is_array() or value.is_callable) and len(_keys(value)) > 2
    options = replace(read_options(realm, None), depth=-1 if is_large else 0, max_array_length=3)
    if options.style.counts_compact_levels:
        options = replace(options, break_length=math.inf)
    return Inspector(realm, options).format(value)


def _draw(realm: Realm, columns: list[Column]) -> str:
    style = realm.runtime.profile.console.inspect

    def measure(cell: str) -> int:
        return display_width(cell) if style.measures_display_width else len(to_text(cell))

    def pad(cell: str, width: int) -> str:
        spare = width - measure(cell)
        left = spare // 2 if style.centres_table_cells else 0
        return " " * left + cell + " " * (spare - left)

    def line(cells: list[str]) -> str:
        return "│ " + " │ ".join(map(pad, cells, widths)) + " │"

    def rule(left: str, middle: str, right: str) -> str:
        return left + middle.join("─" * (width + 2) for width in widths) + right

    widths = [max(map(measure, [title, *cells.values()])) for title, cells in columns]
    height = len(columns[0][1])
    check_string_size(height * (sum(widths) + 3 * len(widths)))
    realm.spend(height * len(columns) * TABLE_CELL_COST)
    body = [line([cells.get(row, "") for _, cells in columns]) for row in range(height)]
    return "\n".join([rule(*"┌┬┐"), line([title for title, _ in columns]), rule(*"├┼┤"), *body, rule(*"└┴┘")])
