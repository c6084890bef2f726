"""The common JavaScript errors by id, so that each engine can word them its own way.

Throw one with `type_error(Message.NOT_A_FUNCTION(callee="f"))`. A rare error may be a plain string in V8's words.
Parameters that V8's template lacks are for other engines. `operand` is the value at fault.
"""

from __future__ import annotations

from contextlib import suppress
from enum import Enum, unique


@unique
class Message(Enum):
    """An error's id. Its value is the template of the V8 in Node 24."""

    NOT_DEFINED = "{name} is not defined"
    UNINITIALIZED = "Cannot access '{name}' before initialization"
    CONSTANT_ASSIGNED = "Assignment to constant variable."
    ALREADY_DECLARED = "Identifier '{name}' has already been declared"

    READ_OF_NULLISH = "Cannot read properties of {base} (reading '{key}')"
    WRITE_TO_NULLISH = "Cannot set properties of {base} (setting '{key}')"
    WRITE_TO_PRIMITIVE = "Cannot create property '{key}' on {type} '{base}'"
    READ_ONLY = "Cannot assign to read only property '{key}' of {type} '{base}'"
    GETTER_ONLY = "Cannot set property {key} of {base} which has only a getter"
    CANNOT_ADD = "Cannot add property {key}, object is not extensible"
    FIXED_LENGTH = "Cannot assign to read only property 'length' of object '{base}'"
    CANNOT_DEFINE = "Cannot define property {key}, object is not extensible"
    CANNOT_REDEFINE = "Cannot redefine property: {key}"
    CANNOT_DELETE = "Cannot delete property '{key}' of {base}"
    DESTRUCTURE = "Cannot destructure '{source}' as it is {value}."
    DESTRUCTURE_PROPERTY = "Cannot destructure property '{key}' of '{source}' as it is {value}."

    # `callee` and `source` quote the code. With no code to quote, `typed` is like `number 5` and `value` like `5`.
    NOT_A_FUNCTION = "{callee} is not a function"
    VALUE_NOT_A_FUNCTION = "{typed} is not a function"
    PROPERTY_NOT_A_FUNCTION = "'{value}' returned for property '{key}' of object '{base}' is not a function"
    NOT_A_CONSTRUCTOR = "{callee} is not a constructor"
    SUPER_NOT_A_CONSTRUCTOR = "Super constructor null of {name} is not a constructor"
    CLASS_WITHOUT_NEW = "Class constructor {name} cannot be invoked without 'new'"
    THIS_BEFORE_SUPER = (
        "Must call super constructor in derived class before accessing 'this' or returning from derived constructor"
    )
    STACK_OVERFLOW = "Maximum call stack size exceeded"
    NOT_ITERABLE = "{source} is not iterable"
    RESULT_NOT_ITERABLE = "{callee} is not a function or its return value is not iterable"
    VALUE_NOT_ITERABLE = "{typed} is not iterable (cannot read property Symbol(Symbol.iterator))"
    NULLISH_NOT_ITERABLE = "{nullish} is not iterable (cannot read property Symbol(Symbol.iterator))"
    SPREAD_NOT_ITERABLE = "Spread syntax requires ...iterable[Symbol.iterator] to be a function"
    NULLISH_SPREAD = "{source} is not iterable (cannot read property {value})"
    NULLISH_IN_PATTERN = "Cannot destructure property 'Symbol(Symbol.iterator)' of '{source}' as it is {value}."
    GENERATOR_RUNNING = "Generator is already running"

    NULLISH_TO_OBJECT = "Cannot convert undefined or null to object"
    OBJECT_TO_PRIMITIVE = "Cannot convert object to primitive value"
    SYMBOL_CONVERTED = "Cannot convert a Symbol value to a {type}"
    BIGINT_MIXED = "Cannot mix BigInt and other types, use explicit conversions"
    IN_PRIMITIVE = "Cannot use 'in' operator to search for '{key}' in {base}"
    INSTANCEOF_PRIMITIVE = "Right-hand side of 'instanceof' is not an object"
    INSTANCEOF_NOT_CALLABLE = "Right-hand side of 'instanceof' is not callable"

    PROMISE_WITHOUT_NEW = "Promise constructor cannot be invoked without 'new'"
    PROMISE_EXECUTOR = "Promise resolver {value} is not a function"
    PROMISE_CYCLE = "Chaining cycle detected for promise #<Promise>"
    ARRAY_LENGTH = "Invalid array length"
    ARRAY_METHOD_ON_NULLISH = "Array.prototype.{method} called on null or undefined"
    STRING_LENGTH = "Invalid string length"
    REPEAT_COUNT = "Invalid count value: {value}"
    SORT_COMPARATOR = "The comparison function must be either a function or undefined: {value}"
    EMPTY_REDUCE = "Reduce of empty array with no initial value"
    JSON_CIRCULAR = "Converting circular structure to JSON\n    {path}"
    JSON_END = "Unexpected end of JSON input"
    JSON_TOKEN = "Unexpected token {token} in JSON at position {position}"

    PRIVATE_READ = "Cannot read private member {name} from an object whose class did not declare it"
    PRIVATE_WRITE = "Cannot write private member {name} to an object whose class did not declare it"
    PRIVATE_RECEIVER = "Receiver must be {receiver}"
    PRIVATE_METHOD_WRITE = "Private method '{name}' is not writable"
    ANONYMOUS_CLASS_WITHOUT_NEW = "Class constructors cannot be invoked without 'new'"
    BUILTIN_WITHOUT_NEW = "Constructor {name} requires 'new'"
    SUPER_TWICE = "Super constructor may only be called once"
    DERIVED_RETURN = "Derived constructors may only return object or undefined"
    BAD_HERITAGE = "Class extends value {value} is not a constructor or null"
    NOT_ASYNC_ITERABLE = "{source} is not async iterable"
    RESULT_NOT_ASYNC_ITERABLE = "{source} is not a function or its return value is not async iterable"
    BAD_ASYNC_DELEGATE = "{complaint}"
    PROXY_REVOKED = "Cannot perform '{operation}' on a proxy that has been revoked"
    PROXY_SET_REFUSED = "'set' on proxy: trap returned falsish for property '{key}'"
    PROXY_DELETE_REFUSED = "'deleteProperty' on proxy: trap returned falsish for property '{key}'"
    MIXED_DESCRIPTOR = (
        "Invalid property descriptor. Cannot both specify accessors and a value or writable attribute, {value}"
    )
    CYCLIC_PROTOTYPE = "Cyclic __proto__ value"
    FIXED_PROTOTYPE = "{base} is not extensible"
    RESTRICTED_PROPERTY = (
        "'caller', 'callee', and 'arguments' properties may not be accessed on strict mode functions or "
        "the arguments objects for calls to them"
    )
    BIGINT_TO_NUMBER = "Cannot convert a BigInt value to a number"
    BIGINT_DIVISION = "Division by zero"
    BIGINT_FRACTION = "The number {value} cannot be converted to a BigInt because it is not an integer"
    BIGINT_SYNTAX = "Cannot convert {value} to a BigInt"
    BIGINT_IN_JSON = "Do not know how to serialize a BigInt"
    ALL_REJECTED = "All promises were rejected"
    FRACTION_DIGITS = "{what} must be between {least} and 100"
    RADIX = "toString() radix argument must be between 2 and 36"
    INVALID_TIME = "Invalid time value"
    MALFORMED_URI = "URI malformed"
    WEAK_MAP_KEY = "Invalid value used as weak map key"
    WEAK_SET_VALUE = "Invalid value used in weak set"
    NOT_GLOBAL_REGEXP = "String.prototype.{method} called with a non-global RegExp argument"
    JSON_SYNTAX = "{explanation}"

    UNEXPECTED_TOKEN = "Unexpected token '{token}'"
    UNEXPECTED_IDENTIFIER = "Unexpected identifier '{token}'"
    UNEXPECTED_STRING = "Unexpected string"
    UNEXPECTED_TEMPLATE = "Unexpected template string"
    UNEXPECTED_NUMBER = "Unexpected number"
    UNEXPECTED_RESERVED = "Unexpected reserved word"
    UNEXPECTED_END = "Unexpected end of input"
    INVALID_TOKEN = "Invalid or unexpected token"
    BAD_ASSIGNMENT = "Invalid left-hand side in assignment"
    AWAIT_OUTSIDE_ASYNC = "await is only valid in async functions and the top level bodies of modules"
    MISSING_PARENTHESIS = "missing ) after argument list"
    MISSING_TEMPLATE_BRACE = "Missing }} in template expression"
    MISSING_INITIALIZER = "Missing initializer in {what} declaration"
    BAD_UPDATE = "Invalid left-hand side expression in {fix} operation"
    UNARY_BEFORE_POWER = (
        "Unary operator used immediately before exponentiation expression. Parenthesis must be used to "
        "disambiguate operator precedence"
    )
    DUPLICATE_PARAMETER = "Duplicate parameter name not allowed in this context"
    UNNAMED_FUNCTION = "Function statements require a function name"
    ILLEGAL_RETURN = "Illegal return statement"
    ILLEGAL_BREAK = "Illegal break statement"
    ILLEGAL_CONTINUE = "Illegal continue statement: no surrounding iteration statement"
    NEWLINE_AFTER_THROW = "Illegal newline after throw"
    LONE_TRY = "Missing catch or finally after try"
    STRICT_WITH = "Strict mode code may not include a with statement"
    STRICT_DELETE = "Delete of an unqualified identifier in strict mode."
    STRICT_OCTAL = "{what} are not allowed in strict mode."
    STRICT_EVAL = "Unexpected eval or arguments in strict mode"
    SECOND_CONSTRUCTOR = "A class may only have one constructor"
    UNDECLARED_PRIVATE = "Private field '{name}' must be declared in an enclosing class"
    IMPORT_OUTSIDE_MODULE = "Cannot use import statement outside a module"

    def __call__(self, **parameters: object) -> MessageText:
        text = MessageText(self.value.format_map(parameters))
        text.id, text.parameters = self, parameters
        return text


class MessageText(str):
    """A message in Node 24's words that keeps its id and parameters, for another engine's template."""

    id: Message
    parameters: dict[str, object]


class MessageTable:
    """The templates of one engine: its `own`, and those that it is known to share with Node 24.

    Of several templates, the first that can be filled in is used. One cannot if a parameter is missing, or has no text
    in the form that its format spec asks for (see `engine.core.describe.Operand`). `{name:.0}` prints nothing: it
    marks a template that applies only if the error has that parameter.
    """

    def __init__(self, own: dict[Message, str | tuple[str, ...]], shared: tuple[Message, ...] = ()) -> None:
        self._templates = {message: message.value for message in shared} | own

    def word(self, message: str) -> str | None:
        """The message in this engine's words, or None if they are not known."""
        if isinstance(message, MessageText):
            templates = self._templates.get(message.id, ())
            for template in (templates,) if isinstance(templates, str) else templates:
                with suppress(KeyError):
                    return template.format_map(message.parameters)
        return None
