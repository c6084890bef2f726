"""How the V8 of Node 10 words its errors."""

_NO_ITERATOR = r" is not iterable \(cannot read property Symbol\(Symbol.iterator\)\)"
REWORDINGS = (
    (r"Cannot (read|set) properties of (\w+) \(\w+ ('.*')\)", r"Cannot \1 property \3 of \2"),
    (r"Cannot access '(.*)' before initialization", r"\1 is not defined"),
    (r"Cannot destructure property '(.*?)' of .*", r"Cannot destructure property `\1` of 'undefined' or 'null'."),
    (r"Cannot destructure '.*", "Cannot destructure 'undefined' or 'null'."),
    (rf"(?:object )?(undefined|null){_NO_ITERATOR}", r"Cannot read property 'Symbol(Symbol.iterator)' of \1"),
    (rf"(?:number|boolean) (\S+){_NO_ITERATOR}", r"\1 is not iterable"),
    (rf"object{_NO_ITERATOR}", "#<Object> is not iterable"),
    (r"(.*)( is not a function or its return value is not iterable)", r"\1(...)\2"),
    (r"Spread syntax requires .*", "Found non-callable @@iterator"),
    (r'(?:(?:number|boolean|object) (\S+)|string "(.*)") is not a function', r"\1\2 is not a function"),
    (r"object is not a function", "#<Object> is not a function"),
    (r"Promise constructor cannot be invoked without 'new'", "undefined is not a promise"),
    (r"(Converting circular structure to JSON).*", r"\1"),
    (r"(Invalid count value|The comparison function must be [^:]*): .*", r"\1"),
    (r"Unexpected token '(.*)'", r"Unexpected token \1"),
    (r"(Unexpected identifier) '.*", r"\1"),
    (r"(await is only valid in async function)s .*", r"\1"),
)
SHARED_WORDINGS = (
    r".* is not (defined|a function|a constructor|iterable)",
    r"Assignment to constant variable\.|Maximum call stack size exceeded|Invalid (array|string) length",
    r"Cannot (assign to read only|add|delete|redefine|define|create) property.*|.* which has only a getter",
    r"Cannot convert (undefined or null to object|object to primitive value|a Symbol value to a \w+)",
    r"Class constructor .* cannot be invoked without 'new'|Must call super constructor .*",
    r"Chaining cycle detected for promise .*|Generator is already running|Reduce of empty array with no initial value",
    r"Cannot mix BigInt .*|Cannot use 'in' operator .*|Right-hand side of 'instanceof' .*",
    r"Unexpected (token .* in JSON at position \d+|end of JSON input)|Identifier '.*' has already been declared",
)
MESSAGES = REWORDINGS, "|".join(SHARED_WORDINGS)
