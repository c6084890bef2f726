"""SpiderMonkey, the engine of Firefox: how it words its errors, and what else it does its own way.

The format specs are the forms in `engine.core.value_sources`.
"""

from whatlogs.model.messages import Message, MessageTable
from whatlogs.model.profile.engine import Engine, Sort

NULLISH = (
    "can't access property {name:key}, {operand:named} is {operand:nullish}",
    "can't access property {name:key} of {operand:unnamed}",
)
NO_PROPERTIES = ("{operand:named} is {operand:nullish}", "{operand:unnamed} has no properties")
NOT_ITERABLE = (
    *(template.replace("{name:key}", "Symbol.iterator") for template in NULLISH),
    "{operand:defined} is not iterable",
)
NOT_EXTENSIBLE = (
    "{fixed_length:.0}can't define array index property past the end of an array with non-writable length",
    "can't define property {name:key}: {operand:class} is not extensible",
)
EXPORT_UNINITIALIZED = """can't access lexical declaration '"{export}"' before initialization"""
PRIVATE_READ = (
    "{updating:.0}can't set private field: object is not the right class",
    "can't access private field or method: object is not the right class",
)
MIXED_COALESCING = "{mixed:.0}cannot use `??` unparenthesized within `||` and `&&` expressions"

MESSAGES = MessageTable(
    own={
        Message.UNINITIALIZED: (
            EXPORT_UNINITIALIZED,
            "can't access lexical declaration '{name}' before initialization",
        ),
        Message.NOT_DEFINED: (
            EXPORT_UNINITIALIZED,
            "assignment to undeclared variable {assigned}",
            "{name} is not defined",
        ),
        Message.CONSTANT_ASSIGNED: "invalid assignment to const '{name}'",
        Message.ALREADY_DECLARED: "redeclaration of {first} {name}",
        Message.READ_OF_NULLISH: NULLISH,
        Message.WRITE_TO_NULLISH: NULLISH,
        Message.WRITE_TO_PRIMITIVE: "can't assign to property {name:key} on {operand:source}: not an object",
        Message.READ_ONLY: "{name:key} is read-only",
        Message.GETTER_ONLY: "setting getter-only property {name:key}",
        Message.CANNOT_ADD: NOT_EXTENSIBLE,
        Message.FIXED_LENGTH: NOT_EXTENSIBLE,
        Message.CANNOT_DEFINE: NOT_EXTENSIBLE,
        Message.CANNOT_REDEFINE: "can't redefine non-configurable property {name:key}",
        Message.CANNOT_DELETE: "property {name:key} is non-configurable and can't be deleted",
        Message.DESTRUCTURE: NO_PROPERTIES,
        Message.DESTRUCTURE_PROPERTY: NO_PROPERTIES,
        Message.NOT_A_FUNCTION: "{operand:code} is not a function",
        Message.VALUE_NOT_A_FUNCTION: "{operand:code} is not a function",
        Message.NOT_A_CONSTRUCTOR: ("{operand:code} is not a constructor", "{builtin} is not a constructor"),
        Message.CLASS_WITHOUT_NEW: "class constructors must be invoked with 'new'",
        Message.THIS_BEFORE_SUPER: ("must call super constructor before using 'this' in derived class constructor"),
        Message.STACK_OVERFLOW: "too much recursion",
        Message.NOT_ITERABLE: NOT_ITERABLE,
        Message.RESULT_NOT_ITERABLE: NOT_ITERABLE,
        Message.SPREAD_NOT_ITERABLE: NOT_ITERABLE,
        Message.NULLISH_SPREAD: NOT_ITERABLE,
        Message.NULLISH_IN_PATTERN: NOT_ITERABLE,
        Message.VALUE_NOT_ITERABLE: ("Argument of {combinator} is not iterable", *NOT_ITERABLE),
        Message.NULLISH_NOT_ITERABLE: ("{combinator:.0}can't convert {value} to object", *NOT_ITERABLE),
        Message.GENERATOR_RUNNING: "already executing generator",
        Message.NULLISH_TO_OBJECT: (*NULLISH, "can't convert {base} to object"),
        Message.SYMBOL_CONVERTED: "can't convert symbol to {type}",
        Message.BIGINT_MIXED: "can't convert BigInt to number",
        Message.IN_PRIMITIVE: (
            "cannot use 'in' operator to search for {name:searched} in {operand:searched}",
            "right-hand side of 'in' should be an object, got {operand:type}",
        ),
        Message.INSTANCEOF_PRIMITIVE: "invalid 'instanceof' operand {operand:code}",
        Message.INSTANCEOF_NOT_CALLABLE: "{operand:code} is not a function",
        Message.PROMISE_WITHOUT_NEW: "calling a builtin Promise constructor without new is forbidden",
        Message.PROMISE_EXECUTOR: "{operand:code} is not a function",
        Message.PROMISE_CYCLE: "A promise cannot be resolved with itself.",
        Message.ARRAY_LENGTH: "invalid array length",
        Message.ARRAY_METHOD_ON_NULLISH: "can't convert {base} to object",
        Message.REPEAT_COUNT: "repeat count must be {limit}",
        Message.EMPTY_REDUCE: "reduce of empty array with no initial value",
        Message.JSON_CIRCULAR: "cyclic object value",
        Message.PRIVATE_READ: PRIVATE_READ,
        Message.PRIVATE_RECEIVER: (
            "{assigning_method:.0}cannot assign to private method",
            *("{defined:.0}" + template for template in PRIVATE_READ),
        ),
        Message.PRIVATE_METHOD_WRITE: "cannot assign to private method",
        Message.ANONYMOUS_CLASS_WITHOUT_NEW: "class constructors must be invoked with 'new'",
        Message.BUILTIN_WITHOUT_NEW: "calling a builtin {kind} constructor without new is forbidden",
        Message.SUPER_TWICE: "super() called twice in derived class constructor",
        Message.DERIVED_RETURN: "derived class constructor returned invalid value {operand:source}",
        Message.BAD_HERITAGE: (
            "{constructor:code} is not a constructor",
            "class heritage {operand:code} is not an object or null",
        ),
        Message.NOT_ASYNC_ITERABLE: "{operand:defined} is not iterable",
        Message.RESULT_NOT_ASYNC_ITERABLE: "{operand:defined} is not iterable",
        Message.BAD_ASYNC_DELEGATE: "{operand:defined} is not iterable",
        Message.PROXY_REVOKED: "illegal operation attempted on a revoked proxy",
        Message.PROXY_SET_REFUSED: "proxy set handler returned false for property '{name:key}'",
        Message.PROXY_DELETE_REFUSED: (
            "can't delete property '{name:key}': proxy deleteProperty handler returned false"
        ),
        Message.MIXED_DESCRIPTOR: (
            "property descriptors must not specify a value or be writable when a getter or setter has been specified"
        ),
        Message.CYCLIC_PROTOTYPE: "can't set prototype: it would cause a prototype chain cycle",
        Message.FIXED_PROTOTYPE: "can't set prototype of this object",
        Message.BIGINT_TO_NUMBER: "can't convert BigInt to number",
        Message.BIGINT_DIVISION: "BigInt division by zero",
        Message.BIGINT_FRACTION: "{value} can't be converted to BigInt because it isn't an integer",
        Message.BIGINT_SYNTAX: "invalid BigInt syntax",
        Message.BIGINT_IN_JSON: "BigInt value can't be serialized in JSON",
        Message.ALL_REJECTED: "No Promise in Promise.any was resolved",
        Message.FRACTION_DIGITS: "precision {value} out of range",
        Message.RADIX: "radix must be an integer at least 2 and no greater than 36",
        Message.INVALID_TIME: "invalid date",
        Message.MALFORMED_URI: "malformed URI sequence",
        Message.WEAK_MAP_KEY: ("WeakMap key {operand:source} must be an object or an unregistered symbol"),
        Message.WEAK_SET_VALUE: ("WeakSet value {operand:source} must be an object or an unregistered symbol"),
        Message.NOT_GLOBAL_REGEXP: "{method} must be called with a global RegExp",
        Message.JSON_SYNTAX: "JSON.parse: {reason} at line {line} column {column} of the JSON data",
        Message.PRIVATE_WRITE: "can't set private field: object is not the right class",
        Message.UNEXPECTED_TOKEN: (
            MIXED_COALESCING,
            "expected expression, got '{operand}'",
        ),
        Message.INVALID_TOKEN: (
            "illegal character {code_point}",
            "{after_number:.0}identifier starts immediately after numeric literal",
        ),
        Message.BAD_ASSIGNMENT: "invalid assignment left-hand side",
        Message.AWAIT_OUTSIDE_ASYNC: "await is only valid in async functions, async generators and modules",
        Message.MISSING_PARENTHESIS: (MIXED_COALESCING, Message.MISSING_PARENTHESIS.value),
        Message.MISSING_TEMPLATE_BRACE: MIXED_COALESCING,
        Message.MISSING_INITIALIZER: "missing = in {what} declaration",
        Message.BAD_UPDATE: "invalid increment/decrement operand",
        Message.UNARY_BEFORE_POWER: ("unparenthesized unary expression can't appear on the left-hand side of '**'"),
        Message.DUPLICATE_PARAMETER: (
            "duplicate formal argument {repeated}",
            "duplicate argument names not allowed in this context",
        ),
        Message.UNNAMED_FUNCTION: "function statement requires a name",
        Message.ILLEGAL_RETURN: "return not in function",
        Message.ILLEGAL_BREAK: "unlabeled break must be inside loop or switch",
        Message.ILLEGAL_CONTINUE: "continue must be inside loop",
        Message.NEWLINE_AFTER_THROW: "no line break is allowed between 'throw' and its expression",
        Message.LONE_TRY: "missing catch or finally after try",
        Message.STRICT_WITH: "strict mode code may not contain 'with' statements",
        Message.STRICT_DELETE: "applying the 'delete' operator to an unqualified name is deprecated",
        Message.STRICT_OCTAL: ('"0"-prefixed octal literals are deprecated; use the "0o" prefix instead'),
        Message.STRICT_EVAL: "'{name}' can't be defined or assigned to in strict mode code",
        Message.SECOND_CONSTRUCTOR: "a class cannot have more than one constructor definition",
        Message.UNDECLARED_PRIVATE: "reference to undeclared private field or method {name}",
        Message.IMPORT_OUTSIDE_MODULE: "import declarations may only appear at top level of a module",
    },
    shared=(Message.RESTRICTED_PROPERTY,),
)

ENGINE = Engine(
    messages=MESSAGES,
    sort=Sort.MERGE,
    checks_before_destructuring=True,
    converts_keys_once=True,
    explains_call_receivers=True,
    call_depths=(14_000, 11_003, 40_005, 12_507, 20_009),
    rejects_strict_call_targets=True,
    strict_code_assigns_inherited_globals=True,
    overflow_error="InternalError",
    most_arguments=500_000,
    stack_trace_limit=128,
    errors_have_places=True,
    adds_function_keys_late=True,
    functions_own_caller=False,
    native_code_has_own_line=True,
    has_exact_radix_digits=True,
    guesses_dates_as_v8=False,
)
