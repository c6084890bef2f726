from whatlogs.model.rules.values import ValueRule

SENTENCES: dict[str, str] = {
    ValueRule.VAR_IS_HOISTED: "A var exists from the top of its function, and is undefined until it is assigned.",
    ValueRule.FUNCTION_IS_HOISTED: (
        "Function declarations are made before any code of their scope runs; the last of a name wins."
    ),
    ValueRule.TEMPORAL_DEAD_ZONE: "A let, const, class or parameter cannot be used until its declaration has run.",
    ValueRule.FUNCTION_IN_BLOCK: (
        "Outside its block, a function's name is a var that is set only when the declaration is reached."
    ),
    ValueRule.FUNCTION_NAME_IS_READ_ONLY: "A function expression's own name is read-only inside it.",
    ValueRule.CLOSURE_SHARES_VARIABLE: "A function keeps a variable, not its value at the time.",
    ValueRule.LET_PER_ITERATION: "A loop with let or const makes a new variable for each round.",
    ValueRule.LEXICAL_SCOPE: "A name is looked up where the function was written, not where it is called.",
    ValueRule.IMPLICIT_GLOBAL: "Outside strict mode, assigning to an undeclared name makes a global.",
    ValueRule.ARGUMENTS_ALIAS: (
        "In a sloppy function with plain parameters, arguments and the parameters change together."
    ),
    ValueRule.DEFAULT_ONLY_FOR_UNDEFINED: ("A default is used only for undefined, not for null or other falsy values."),
    ValueRule.THIS_PLAIN_CALL: (
        "A function called without an object gets the global object as this, or undefined in strict mode."
    ),
    ValueRule.THIS_METHOD_CALL: "this is the object before the dot at the call, wherever the function was written.",
    ValueRule.THIS_ARROW: "An arrow function has no this of its own: it uses that of the code around it.",
    ValueRule.THIS_BOUND: "call, apply and bind set this, and a bound function keeps the first this it was given.",
    ValueRule.THIS_NEW: "new makes a fresh object the this, even of a bound function, and sets new.target.",
    ValueRule.SHARED_REFERENCE: "Assigning or passing an object does not copy it: both names lead to one object.",
    ValueRule.SHALLOW_COPY: "Spread, Object.assign and slice copy one level; the objects inside stay shared.",
    ValueRule.KEY_BECOMES_STRING: "A property key that is not a symbol is turned into a string.",
    ValueRule.KEY_ORDER: "Integer keys come first, in rising order; other keys follow as they were added.",
    ValueRule.PROTOTYPE_LOOKUP: "A property that an object lacks is looked up along its prototype chain.",
    ValueRule.PROTOTYPE_REPLACED: (
        "An object keeps the prototype it was made with, even if the constructor gets a new one."
    ),
    ValueRule.CONSTRUCTOR_RETURNS_OBJECT: (
        "If a constructor returns an object, new gives that object; any other result is ignored."
    ),
    ValueRule.WRITE_IGNORED: (
        "A write to a frozen object, a read-only property or a primitive does nothing; strict mode throws. "
        "Freezing is shallow."
    ),
    ValueRule.PLUS_CONCATENATES: "If either side of + is a string, the other becomes one too and they are joined.",
    ValueRule.CONVERTS_TO_NUMBER: "Arithmetic and comparison turn their operands into numbers.",
    ValueRule.TO_PRIMITIVE: (
        "An object used as a primitive is converted each time, by Symbol.toPrimitive, valueOf or toString."
    ),
    ValueRule.LOOSE_EQUALITY: (
        "== converts different types before it compares, but null and undefined equal only each other."
    ),
    ValueRule.TRUTHINESS: 'Only false, 0, 0n, "", null, undefined and NaN are falsy; every object is truthy.',
    ValueRule.COMPARED_BY_IDENTITY: "Objects are equal only if they are the same object, however alike they look.",
    ValueRule.FLOAT_ROUNDING: (
        "Numbers are binary floating point, so most decimals and very large integers are rounded."
    ),
    ValueRule.TYPEOF_QUIRK: "typeof gives a string, and not always the one that the value suggests.",
    ValueRule.SORT_COMPARES_STRINGS: "Without a compare function, sort compares the elements as strings.",
    ValueRule.CALLBACK_GETS_EXTRA_ARGUMENTS: (
        "map and its like pass the index and the array too, not only the element."
    ),
    ValueRule.ARRAY_HOLES: ("A hole is a missing element: it reads as undefined, and forEach, map and filter skip it."),
    ValueRule.EVALUATION_ORDER: (
        "Operands and an assignment's target are taken from left to right; a later write does not change them."
    ),
    ValueRule.FINALLY_OVERRIDES: (
        "finally runs however try or catch ends, and a return in it replaces what they returned or threw."
    ),
    ValueRule.SEMICOLON_INSERTED: (
        "A line break ends a return statement, but not a statement whose next line starts with ( or [."
    ),
    ValueRule.NO_RETURN_VALUE: "A function that returns nothing gives undefined.",
    ValueRule.VAR_IGNORES_BLOCKS: "A var belongs to its whole function, not to the block or loop that declares it.",
    ValueRule.INNER_VARIABLE: (
        "A variable exists only in its own function or block, where it hides any outer one of that name."
    ),
    ValueRule.CONST_FIXES_THE_NAME: ("A const cannot be assigned again, though an object in it can still be changed."),
    ValueRule.GLOBAL_OBJECT_PROPERTY: (
        "Only a classic script's top-level var and function become properties of the global object."
    ),
    ValueRule.ASSIGNMENT_REBINDS: "Assigning to a variable changes that variable, not the object that it held.",
    ValueRule.MISSING_IS_UNDEFINED: (
        "A missing property, element, getter, argument or initial value gives undefined, as does a ?. that finds "
        "nothing."
    ),
    ValueRule.STATIC_OR_INSTANCE: (
        "Instances inherit from a constructor's prototype, not from the constructor itself."
    ),
    ValueRule.NOT_ENUMERABLE: (
        "Object.keys, for…in and JSON leave out symbol keys and properties that are not enumerable."
    ),
    ValueRule.DELETE_REMOVES_OWN_PROPERTY: (
        "delete removes an object's own configurable property, never a declared variable."
    ),
    ValueRule.ARRAY_LENGTH: ("An array's length follows its highest index, and setting it cuts or extends the array."),
    ValueRule.METHOD_RESULT: ("A method may not return what its name suggests, and may leave the original unchanged."),
    ValueRule.JSON_LOSES_VALUES: (
        "JSON has no undefined, functions, symbols, NaN or Infinity, and a toJSON decides what is written."
    ),
    ValueRule.PARSING_READS_A_PREFIX: (
        "parseInt and parseFloat read their argument as a string, up to the first character that does not fit."
    ),
    ValueRule.STRINGS_COMPARE_BY_CHARACTER: (
        "Two strings are compared character by character, even if they look like numbers."
    ),
    ValueRule.NAN_EQUALS_NOTHING: "Under == and ===, NaN is not equal to anything, not even to itself.",
    ValueRule.LOGICAL_GIVES_OPERAND: "&&, || and ?? give one of their operands, not true or false.",
    ValueRule.POSTFIX_GIVES_OLD_VALUE: "x++ gives the value before the change, and ++x the value after it.",
    ValueRule.COMMA_GIVES_LAST: "The comma operator evaluates each operand and gives the last.",
    ValueRule.STRICT_EQUALITY: "=== converts nothing: values of different types are never strictly equal.",
    ValueRule.ASYNC_RETURNS_PROMISE: (
        "Calling an async function gives a promise of its result, never the result itself."
    ),
    ValueRule.GENERATOR_FINISHES: "A generator that has returned is finished for good: no later yield runs.",
    ValueRule.LAST_DUPLICATE_WINS: "Of repeated keys or parameters, the last one gives the value.",
    ValueRule.REST_COLLECTS_ARGUMENTS: "A rest parameter is an array of the arguments that are left over.",
    ValueRule.TAG_GETS_THE_PIECES: "A tag is called with an array of the text pieces, then each value.",
    ValueRule.SWITCH_FALLS_THROUGH: "Without break, a switch runs on into the next case.",
    ValueRule.SET_HOLDS_EACH_ONCE: "A Set holds each value once, and counts NaN as the same as NaN.",
    ValueRule.ERRORS_BECOME_REJECTIONS: (
        "A throw in an executor or handler rejects its promise, and a catch that returns fulfils the next one."
    ),
    ValueRule.PATTERN_PICKS_PARTS: "An array pattern takes values by position, and an object pattern by key.",
    ValueRule.SPREAD_EXPANDS: "... puts each item of an iterable into an array, or each own property into an object.",
    ValueRule.GENERATOR_PAUSES: (
        "A generator runs only from one yield to the next, and a yield gives what next passes in."
    ),
    ValueRule.THEN_PASSES_RESULT: "What a handler returns is the next link's value, but finally passes on what it got.",
    ValueRule.THROW_SKIPS_TO_CATCH: "An error skips the rest of the try, and goes to the nearest catch.",
    ValueRule.ONLY_FUNCTIONS_ARE_CALLED: "Calling a value that is no function throws a TypeError.",
    ValueRule.ACCESS_RUNS_CODE: "Each read or write of a getter, a setter or a proxy runs its code.",
    ValueRule.LENGTH_COUNTS: (
        "A function's length counts parameters before any default or rest; a string's counts UTF-16 units."
    ),
    ValueRule.REGEXP_KEEPS_POSITION: (
        "With the g or y flag, test and exec start at lastIndex, which the last match moved."
    ),
    ValueRule.OPERATOR_PRECEDENCE: (
        "! and typeof bind tighter than arithmetic and comparison, and ? : looser. Comparisons group from the left."
    ),
    ValueRule.LEADING_ZERO_IS_OCTAL: "Outside strict mode, a number with a leading 0 and no 8 or 9 is octal.",
}
