"""The shortest code that shows each rule about values. What it prints is worked out when it is shown."""

from whatlogs.model.rules import Rule
from whatlogs.model.rules.values import ValueRule

VALUE_EXAMPLES: dict[Rule, str] = {
    ValueRule.VAR_IS_HOISTED: "console.log(a);\nvar a = 1;",
    ValueRule.FUNCTION_IS_HOISTED: "console.log(f());\nfunction f() { return 1; }",
    ValueRule.TEMPORAL_DEAD_ZONE: "console.log(a);\nlet a = 1;",
    ValueRule.FUNCTION_IN_BLOCK: "console.log(f);\n{ function f() {} }\nconsole.log(typeof f);",
    ValueRule.FUNCTION_NAME_IS_READ_ONLY: "(function f() {\n  f = 1;\n  console.log(typeof f);\n})();",
    ValueRule.CLOSURE_SHARES_VARIABLE: "for (var i = 0; i < 3; i++) setTimeout(() => console.log(i));",
    ValueRule.LET_PER_ITERATION: "for (let i = 0; i < 3; i++) setTimeout(() => console.log(i));",
    ValueRule.LEXICAL_SCOPE: (
        "const a = 1;\nfunction show() { console.log(a); }\nfunction f() { const a = 2; show(); }\nf();"
    ),
    ValueRule.IMPLICIT_GLOBAL: "function f() { a = 1; }\nf();\nconsole.log(a);",
    ValueRule.ARGUMENTS_ALIAS: "function f(a) {\n  arguments[0] = 2;\n  console.log(a);\n}\nf(1);",
    ValueRule.DEFAULT_ONLY_FOR_UNDEFINED: "function f(a = 1) { console.log(a); }\nf(undefined);\nf(null);",
    ValueRule.THIS_PLAIN_CALL: "const o = { a: 1, f() { console.log(this.a); } };\nconst f = o.f;\nf();",
    ValueRule.THIS_METHOD_CALL: (
        "const o = { a: 1, f() { console.log(this.a); } };\nconst p = { a: 2, f: o.f };\np.f();"
    ),
    ValueRule.THIS_ARROW: "const o = { a: 1, f: () => console.log(this.a) };\no.f();",
    ValueRule.THIS_BOUND: "function f() { console.log(this.a); }\nf.bind({ a: 1 }).call({ a: 2 });",
    ValueRule.THIS_NEW: "function F() { console.log(this.a); }\nconst Bound = F.bind({ a: 1 });\nnew Bound();",
    ValueRule.SHARED_REFERENCE: "const a = { n: 1 };\nconst b = a;\nb.n = 2;\nconsole.log(a.n);",
    ValueRule.SHALLOW_COPY: (
        "const a = { inner: { n: 1 } };\nconst b = { ...a };\nb.inner.n = 2;\nconsole.log(a.inner.n);"
    ),
    ValueRule.KEY_BECOMES_STRING: "const o = {}, a = {}, b = {};\no[a] = 1;\no[b] = 2;\nconsole.log(o[a]);",
    ValueRule.KEY_ORDER: "console.log(Object.keys({ b: 0, 2: 0, 1: 0 }));",
    ValueRule.PROTOTYPE_LOOKUP: "function F() {}\nF.prototype.a = 1;\nconsole.log(new F().a);",
    ValueRule.PROTOTYPE_REPLACED: "function F() {}\nconst f = new F();\nF.prototype = { a: 1 };\nconsole.log(f.a);",
    ValueRule.CONSTRUCTOR_RETURNS_OBJECT: (
        "function F() {\n  this.a = 1;\n  return { a: 2 };\n}\nconsole.log(new F().a);"
    ),
    ValueRule.WRITE_IGNORED: "const o = Object.freeze({ a: 1 });\no.a = 2;\nconsole.log(o.a);",
    ValueRule.PLUS_CONCATENATES: "console.log(1 + '2');",
    ValueRule.CONVERTS_TO_NUMBER: "console.log('3' - 1);",
    ValueRule.TO_PRIMITIVE: "const o = { valueOf: () => 2 };\nconsole.log(o + 1);",
    ValueRule.LOOSE_EQUALITY: "console.log('' == 0);",
    ValueRule.TRUTHINESS: "console.log([] ? 'truthy' : 'falsy');",
    ValueRule.COMPARED_BY_IDENTITY: "console.log([1] === [1]);",
    ValueRule.FLOAT_ROUNDING: "console.log(0.1 + 0.2);",
    ValueRule.TYPEOF_QUIRK: "console.log(typeof null);",
    ValueRule.SORT_COMPARES_STRINGS: "console.log([10, 9, 1].sort());",
    ValueRule.CALLBACK_GETS_EXTRA_ARGUMENTS: "console.log(['1', '2', '3'].map(parseInt));",
    ValueRule.ARRAY_HOLES: "console.log(Array(3).map(() => 1));",
    ValueRule.EVALUATION_ORDER: "let a = { n: 1 };\na.x = a = { n: 2 };\nconsole.log(a.x);",
    ValueRule.FINALLY_OVERRIDES: "function f() {\n  try { return 1; } finally { return 2; }\n}\nconsole.log(f());",
    ValueRule.SEMICOLON_INSERTED: "function f() {\n  return\n  1;\n}\nconsole.log(f());",
    ValueRule.NO_RETURN_VALUE: "const double = (n) => { n * 2 };\nconsole.log(double(1));",
    ValueRule.VAR_IGNORES_BLOCKS: "{ var a = 1; }\nconsole.log(a);",
    ValueRule.INNER_VARIABLE: "let a = 1;\n{ let a = 2; }\nconsole.log(a);",
    ValueRule.CONST_FIXES_THE_NAME: "const a = 1;\na = 2;",
    ValueRule.GLOBAL_OBJECT_PROPERTY: "let a = 1;\nconsole.log(globalThis.a);",
    ValueRule.ASSIGNMENT_REBINDS: "let a = { n: 1 };\nconst b = a;\na = { n: 2 };\nconsole.log(b.n);",
    ValueRule.MISSING_IS_UNDEFINED: "const o = {};\nconsole.log(o.a);",
    ValueRule.STATIC_OR_INSTANCE: "class A { static n = 1; }\nconsole.log(new A().n);",
    ValueRule.NOT_ENUMERABLE: "const o = Object.defineProperty({}, 'a', { value: 1 });\nconsole.log(Object.keys(o));",
    ValueRule.DELETE_REMOVES_OWN_PROPERTY: "var a = 1;\nconsole.log(delete a);",
    ValueRule.ARRAY_LENGTH: "const a = [1, 2, 3];\na.length = 1;\nconsole.log(a);",
    ValueRule.METHOD_RESULT: "console.log(['a'].push('b'));",
    ValueRule.JSON_LOSES_VALUES: "console.log(JSON.stringify({ a: undefined }));",
    ValueRule.PARSING_READS_A_PREFIX: "console.log(parseInt('12px'));",
    ValueRule.STRINGS_COMPARE_BY_CHARACTER: "console.log('10' < '9');",
    ValueRule.NAN_EQUALS_NOTHING: "console.log(NaN === NaN);",
    ValueRule.LOGICAL_GIVES_OPERAND: "console.log(0 || 'a');",
    ValueRule.POSTFIX_GIVES_OLD_VALUE: "let a = 1;\nconsole.log(a++);",
    ValueRule.COMMA_GIVES_LAST: "console.log((1, 2));",
    ValueRule.STRICT_EQUALITY: "console.log(1 === '1');",
    ValueRule.ASYNC_RETURNS_PROMISE: "async function f() { return 1; }\nconsole.log(f());",
    ValueRule.GENERATOR_FINISHES: "function* g() { return 1; }\nconsole.log(g().next());",
    ValueRule.SET_HOLDS_EACH_ONCE: "console.log(new Set([1, 1, 2]).size);",
}
