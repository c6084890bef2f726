"""Rules of scope, `this`, objects and conversion, which decide what a value is."""

from whatlogs.model.rules import Origin, Rule


class ValueRule(Rule):
    VAR_IS_HOISTED = "var-is-hoisted", Origin.STANDARD
    FUNCTION_IS_HOISTED = "function-is-hoisted", Origin.STANDARD
    TEMPORAL_DEAD_ZONE = "temporal-dead-zone", Origin.STANDARD
    FUNCTION_IN_BLOCK = "function-in-block", Origin.STANDARD
    FUNCTION_NAME_IS_READ_ONLY = "function-name-is-read-only", Origin.STANDARD
    CLOSURE_SHARES_VARIABLE = "closure-shares-variable", Origin.STANDARD
    LET_PER_ITERATION = "let-per-iteration", Origin.STANDARD
    LEXICAL_SCOPE = "lexical-scope", Origin.STANDARD
    IMPLICIT_GLOBAL = "implicit-global", Origin.STANDARD
    ARGUMENTS_ALIAS = "arguments-alias", Origin.STANDARD
    DEFAULT_ONLY_FOR_UNDEFINED = "default-only-for-undefined", Origin.STANDARD
    THIS_PLAIN_CALL = "this-plain-call", Origin.STANDARD
    THIS_METHOD_CALL = "this-method-call", Origin.STANDARD
    THIS_ARROW = "this-arrow", Origin.STANDARD
    THIS_BOUND = "this-bound", Origin.STANDARD
    THIS_NEW = "this-new", Origin.STANDARD
    SHARED_REFERENCE = "shared-reference", Origin.STANDARD
    SHALLOW_COPY = "shallow-copy", Origin.STANDARD
    KEY_BECOMES_STRING = "key-becomes-string", Origin.STANDARD
    KEY_ORDER = "key-order", Origin.STANDARD
    PROTOTYPE_LOOKUP = "prototype-lookup", Origin.STANDARD
    PROTOTYPE_REPLACED = "prototype-replaced", Origin.STANDARD
    CONSTRUCTOR_RETURNS_OBJECT = "constructor-returns-object", Origin.STANDARD
    WRITE_IGNORED = "write-ignored", Origin.STANDARD
    PLUS_CONCATENATES = "plus-concatenates", Origin.STANDARD
    CONVERTS_TO_NUMBER = "converts-to-number", Origin.STANDARD
    TO_PRIMITIVE = "to-primitive", Origin.STANDARD
    LOOSE_EQUALITY = "loose-equality", Origin.STANDARD
    STRICT_EQUALITY = "strict-equality", Origin.STANDARD
    TRUTHINESS = "truthiness", Origin.STANDARD
    COMPARED_BY_IDENTITY = "compared-by-identity", Origin.STANDARD
    FLOAT_ROUNDING = "float-rounding", Origin.STANDARD
    TYPEOF_QUIRK = "typeof-quirk", Origin.STANDARD
    SORT_COMPARES_STRINGS = "sort-compares-strings", Origin.STANDARD
    CALLBACK_GETS_EXTRA_ARGUMENTS = "callback-gets-extra-arguments", Origin.STANDARD
    ARRAY_HOLES = "array-holes", Origin.STANDARD
    EVALUATION_ORDER = "evaluation-order", Origin.STANDARD
    FINALLY_OVERRIDES = "finally-overrides", Origin.STANDARD
    SEMICOLON_INSERTED = "semicolon-inserted", Origin.STANDARD
    NO_RETURN_VALUE = "no-return-value", Origin.STANDARD
    VAR_IGNORES_BLOCKS = "var-ignores-blocks", Origin.STANDARD
    INNER_VARIABLE = "inner-variable", Origin.STANDARD
    CONST_FIXES_THE_NAME = "const-fixes-the-name", Origin.STANDARD
    GLOBAL_OBJECT_PROPERTY = "global-object-property", Origin.STANDARD
    ASSIGNMENT_REBINDS = "assignment-rebinds", Origin.STANDARD
    MISSING_IS_UNDEFINED = "missing-is-undefined", Origin.STANDARD
    STATIC_OR_INSTANCE = "static-or-instance", Origin.STANDARD
    NOT_ENUMERABLE = "not-enumerable", Origin.STANDARD
    DELETE_REMOVES_OWN_PROPERTY = "delete-removes-own-property", Origin.STANDARD
    ARRAY_LENGTH = "array-length", Origin.STANDARD
    METHOD_RESULT = "method-result", Origin.STANDARD
    JSON_LOSES_VALUES = "json-loses-values", Origin.STANDARD
    PARSING_READS_A_PREFIX = "parsing-reads-a-prefix", Origin.STANDARD
    STRINGS_COMPARE_BY_CHARACTER = "strings-compare-by-character", Origin.STANDARD
    NAN_EQUALS_NOTHING = "nan-equals-nothing", Origin.STANDARD
    LOGICAL_GIVES_OPERAND = "logical-gives-operand", Origin.STANDARD
    POSTFIX_GIVES_OLD_VALUE = "postfix-gives-old-value", Origin.STANDARD
    COMMA_GIVES_LAST = "comma-gives-last", Origin.STANDARD
    ASYNC_RETURNS_PROMISE = "async-returns-promise", Origin.STANDARD
    GENERATOR_FINISHES = "generator-finishes", Origin.STANDARD
    SET_HOLDS_EACH_ONCE = "set-holds-each-once", Origin.STANDARD
