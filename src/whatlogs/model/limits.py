"""Every bound on a puzzle. docs/limits.md explains them to users."""

SOURCE_BYTES = 400_000  # about two seconds of parsing
PACKAGE_FILE_BYTES = 2_000_000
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
COUNTED_LOOP_BUDGETS = 3  # the most that a loop with a known end may take
FUEL = 24_000_000  # one unit is about one IR node evaluated, and takes about 0.08 microseconds
MOST_FUEL_FACTOR = 1_000  # for `--fuel`; about half an hour

# Cells, which are run as at a console. Fuel is for each top-level statement, and for all the jobs that follow them.
EARLIER_CELL_FUEL, EARLIER_CELL_JOB_FUEL = 400_000, 100_000
LAST_CELL_JOB_FUEL = 400_000  # its statements get the whole budget
EXECUTIONS = 100  # that are kept for one probe
TRANSCRIPT_PRINTS = 1_000
TRANSCRIPT_RUNS = 60
SNAPSHOT_VALUES, SNAPSHOT_DEPTH, SNAPSHOT_STRING_UNITS = 1_000, 12, 100_000


def is_fuel_factor(value: object) -> bool:
    return isinstance(value, int | float) and not isinstance(value, bool) and 0 < value <= MOST_FUEL_FACTOR
