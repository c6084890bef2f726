"""How the consoles of the runtimes differ. The defaults are those of Node 24."""

from enum import Enum, auto

from whatlogs.model.records import NamedTuple


class Durations(Enum):
    """How `console.timeEnd` writes a time."""

    SCALED = auto()  # `1.5ms`, `1.500s`, `1:01.500 (m:ss.mmm)`
    FIXED = auto()  # `1500.000ms`
    SPACED = auto()  # `1500 ms`
    WHOLE = auto()  # `1500ms - timer ended`


class BareLabels(NamedTuple):
    """What a console of rows prints for a method that is given nothing to print."""

    group: str = "console.group"
    assertion: str = "console.assert"
    trace: str = "console.trace"
    trace_is_always_named: bool = False


class InspectStyle(NamedTuple):
    """What `util.inspect` and `console.table` do."""

    counts_compact_levels: bool = True  # or else `compact` is a flag, on by default, and lines break at 60 columns
    measures_display_width: bool = True  # or else every character is one column wide
    centres_table_cells: bool = False
    shortens_strings_and_collections: bool = True  # as it does long arrays
    labels_in_detail: bool = True  # `Map(2)`, `[class A]`, `[Map Entries]`, subclasses and null prototypes
    numbers_cycles: bool = True  # `<ref *1>` and `[Circular *1]`
    tidies_errors: bool = True  # names the class in the stack, drops keys that it repeats, and shows `cause`
    quotes_as_source: bool = True  # picks a quote that needs no escape, and writes `\x1B`
    looks_past_own_keys: bool = True  # to a proxy's target, to prototypes for `showHidden`, and to the lazy globals
    brackets_hidden_keys: bool = False  # symbols as well as keys that are not enumerable, whose names go unquoted
    is_known_for_plain_data_only: bool = False  # so printing a host's object, a buffer or the like stops the run
    marks_proxies: bool = False  # `Proxy({ a: 1 })`
    calls_inspect_methods: bool = False  # the older protocol: `inspect(depth, options)`, whose text is not indented


class ConsoleStyle(NamedTuple):
    """What the methods of `console` do."""

    inspect: InspectStyle = InspectStyle()
    previews_objects: bool = False  # on one line as DevTools does, in place of `util.inspect`
    labels_previews: bool = False  # `Array [ 1 ]` and `Symbol("a")`; specifiers then convert as `printf` does
    prints_rows: bool = False  # groups are not indented, and `group`, `trace` or `assert` alone prints a label
    bare_labels: BareLabels = BareLabels()  # read only if it prints rows
    shows_count_reset: bool = False  # as a count of 0
    specifiers: str = "sdifoOcj"  # the letters that may follow `%`
    parses_numbers: bool = False  # `%d` is `parseInt`, and a BigInt loses its `n`
    formats_with_string: bool = False  # `String(value)` writes what follows a format string
    quotes_later_strings: bool = False  # when the first argument is not a string
    durations: Durations = Durations.SCALED
    has_tag: bool = True  # `Symbol.toStringTag`
