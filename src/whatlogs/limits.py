"""Every bound on a puzzle. docs/limits.md explains them to users."""

SOURCE_BYTES = 1_000_000
NOTE_BYTES = 5_000_000
NESTING = 5_000  # levels of the syntax tree; a `.then` link is two
CALL_DEPTH = 10_000
STRING_UNITS = 20_000_000
ARRAY_ITEMS = 5_000_000
BIGINT_BITS = 1_000_000
OUTPUT_LINES = 100_000
OUTPUT_UNITS = 20_000_000
REGEX_SECONDS = 2
SEARCH_RUNS = 300
OUTCOMES = 24
FUEL = 20_000_000  # one unit is about one IR node evaluated
