"""Every bound on a puzzle. docs/limits.md explains them to users."""

SOURCE_BYTES = 400_000  # about two seconds of parsing
PARSE_SECONDS = 2  # of processor time, for text that is not code
NOTE_BYTES = 5_000_000
NESTING = 5_000  # levels of the syntax tree; a `.then` link is two
CALL_DEPTH = 10_000
STRING_UNITS = 20_000_000
STRING_MEGABYTES = 256  # in all the long strings that a run holds at once
ARRAY_ITEMS = 5_000_000
BIGINT_BITS = 1_000_000
OUTPUT_LINES = 100_000
OUTPUT_UNITS = 20_000_000
REGEX_SECONDS = 2
SEARCH_RUNS = 300
OUTCOMES = 24
FUEL = 24_000_000  # one unit is about one IR node evaluated, and takes about 0.08 microseconds
