"""What the engine's work costs in fuel, which bounds the time and memory of a run.

A `*_COST` is paid each time, or for each item. A `*_PER_UNIT` is how many items one unit of fuel pays for.
Import these by name, so that a hot path reads them as quickly as its own constants.

Virtual time follows the costs. Where this engine is quick, part of a cost is waived: it takes its time but no fuel.
So a unit of fuel takes about the same real time in every kind of work.
"""

from whatlogs.model import limits

# Running code
CALL_COST, NATIVE_CALL_COST, CLOSURE_COST, ARGUMENT_COST = 12, 10, 40, 4
# The fuel to enter a plain function, in place of all but its statements: by a call, and as a builtin's callback.
PLAIN_CALL_FUEL, REPEATED_CALL_FUEL = 4, 3
INSTANCE_FUEL = 13  # for the memory of the object that `new` makes of a function; it takes no time
ROUND_COST, FOR_EACH_COST, ITERATOR_STEP_COST, LOOP_SKIP_COST = 3, 25, 4, 150
HEAVIEST_PASS_COST = 80  # one pass over long code seldom runs it all
JOB_COST, TASK_COST, RESUME_COST = 150, 250, 10
THROW_COST, STACK_CAPTURE_COST, FRAME_SEARCH_COST = 30, 50, 200
OVERFLOW_COST = 50 * limits.CALL_DEPTH  # unwinding a full stack is slow
COST_PER_PARSE, COST_PER_CHARACTER = 2_000, 30  # code that is parsed during the run

# Objects and collections
OBJECT_COST, TRAP_COST, ENTRY_COST = 12, 10, 10
OWN_KEY_COST, REFLECTED_KEY_COST, COPIED_KEY_COST = 3, 15, 10
NUMBER_KEY_FUEL = 8  # to write an ordinary object's property by a number; it takes no time
LINK_COST, ANCESTOR_COST = 6, 2  # for each link of a long prototype chain: to look up a key, and to compare
FREE_LINKS = 4  # a chain of ordinary objects is long from here on

# Arrays
ELEMENT_COST = 25  # for an element that has to be found by its name
UNPACKING_FUEL = 25  # to destructure an array; it takes no time
PUSH_WAIVER = 6
ITEM_DIRECT_COST, ITEM_READ_COST, ITEM_PROPERTY_COST = 2, 6, 20
COMPARISON_COST, SORTED_ITEM_COST, JOINED_ITEM_COST = 4, 8, 4
# Making items in bulk costs more than the time it takes, so that the fuel ends before the memory does.
ITEMS_PER_UNIT, SPARSE_ITEM_COST = 2, 8
OVERWRITTEN_PER_UNIT = 16
BYTES_PER_UNIT = 8  # of a buffer, made or copied

# Strings. The rates are in code units, from the quickest kind of work to the slowest.
COPIED_PER_UNIT, SCANNED_PER_UNIT, CONVERTED_PER_UNIT, PARSED_PER_UNIT, DIGITS_PER_UNIT = 256, 32, 16, 8, 4
STRING_PART_COST, COLLATED_UNIT_COST, URI_UNIT_COST = 2, 2, 4
JSON_PARSE_COST, JSON_STRINGIFY_COST = 40, 30  # for each value

# Regular expressions
SEARCH_COST, ROUND_TRIP_COST = 60, 600  # in this process, and in the worker
PATTERN_UNIT_COST, MATCH_COST, SUBSTITUTION_COST = 10, 100, 20

# Numbers and dates
RANDOM_COST, APPROXIMATION_COST, MATH_ARGUMENT_COST = 50, 8, 3
RANDOM_WAIVER = 25
CLOCK_READING_COST, DATE_PARSE_COST = 40, 100
BIGINT_COST, BIT_TO_TEXT_COST = 10, 4
BITS_PER_UNIT = 200  # of a new BigInt, so that the fuel ends before the memory does
# Parsing, printing and dividing a BigInt take quadratic time.
DIGIT_PAIRS_PER_UNIT, PRINTED_BIT_PAIRS_PER_UNIT, DIVIDED_BIT_PAIRS_PER_UNIT = 10_000, 50_000, 20_000

# The console
INSPECTED_VALUE_COST, INSPECTED_OBJECT_COST, TABLE_CELL_COST, PREVIEW_COST, PREVIEW_KEY_COST = 20, 200, 10, 200, 5
INSPECTED_PER_UNIT = 50  # characters

# The hosts' APIs
LISTENER_COST, CLONE_COST, QUERY_PAIR_COST, STREAM_STEP_COST, POOL_JOB_COST = 20, 30, 40, 60, 100
HASH_COST, PENDING_RESPONSE_COST = 4, 4
URL_PARSE_COST, URL_UNIT_COST, URL_UNIT_PAIRS_PER_UNIT = 200, 6, 5_000  # a long part of a URL takes quadratic time

# The DOM
NEW_NODE_COST, VISIT_COST, MUTATION_COST, RECORD_COST, SERIALISE_COST = 40, 2, 30, 40, 15
HTML_PARSE_COST, HTML_CHARACTER_COST = 500, 2
STYLE_WRITE_COST, CSS_PARSE_COST, SELECTOR_COST, CASCADE_COST = 60, 300, 5, 200
