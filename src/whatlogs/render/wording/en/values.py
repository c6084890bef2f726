SENTENCES: dict[str, str] = {
    "var-is-hoisted.unset": (
        "Line {line} reads {name} before anything is assigned to it. The var on line {declared} already exists, "
        "as undefined."
    ),
    "var-is-hoisted.hides": (
        "{name} on line {line} is the var of line {declared}, which hides the {name} of line {outer} in the "
        "whole function.\n"
        "Nothing has been assigned to it yet, so it is undefined."
    ),
    "var-ignores-blocks.outside": (
        "The var {name} of line {declared} lives on outside its block, so line {line} sees the {value} that line "
        "{written} left in it."
    ),
    "function-is-hoisted.early": (
        "Line {line} can use {name} already: the function on line {declared} was made before any code of its scope ran."
    ),
    "function-is-hoisted.last": (
        "{name} is declared on line {other} and again on line {declared}. The last one wins from the start, so "
        "line {line} gets it."
    ),
    "function-is-hoisted.over-var": (
        "On line {line}, {name} is still the function of line {declared}: the var on line {other} has not "
        "assigned anything yet."
    ),
    "function-is-hoisted.over-parameter": (
        "The function {name} on line {declared} replaces the parameter before the body runs, so line {line} gets "
        "the function."
    ),
    "function-is-hoisted.overwritten": (
        "The function {name} of line {declared} was made first, and line {written} then assigned over it. Line "
        "{line} gets what was assigned."
    ),
    "temporal-dead-zone.early": (
        "Line {line} uses {name} before its declaration on line {declared} has given it a value."
    ),
    "temporal-dead-zone.hides": (
        "{name} on line {line} is the one declared on line {declared}, not the outer one of line {outer}.\n"
        "That declaration has not given it a value yet."
    ),
    "function-in-block.unset": (
        "{name} is declared in a block, on line {declared}. That line has not been reached, so on line {line} it "
        "is undefined."
    ),
    "function-in-block.set": (
        "When line {declared} was reached, the block's {name} was copied to the {name} outside it. Line {line} "
        "reads that copy, {value}."
    ),
    "function-name-is-read-only.ignored": (
        "{code} on line {line} did nothing: {name} is the function expression's own name, and still means the function."
    ),
    "function-name-is-read-only.strict": (
        "Line {line} assigns to {name}, the function expression's own name. In strict mode that throws."
    ),
    "closure-shares-variable.timers": (
        "{value} is the value of {name}, read on line {line} when the timer ran.\n"
        "All {total} timers share the one {name} that var declares. The loop had set it to {value} before any of "
        "them ran."
    ),
    "closure-shares-variable.timers-two": (
        "{value} is the value of {name}, read on line {line} when the timer ran.\n"
        "Both timers share the one {name} that var declares. The loop had set it to {value} before either ran."
    ),
    "closure-shares-variable.functions": (
        "{value} is the value of {name}, read on line {line} when the function was called.\n"
        "All {total} functions share the one {name} that var declares. The loop had set it to {value} before any "
        "of them ran."
    ),
    "closure-shares-variable.functions-two": (
        "{value} is the value of {name}, read on line {line} when the function was called.\n"
        "Both functions share the one {name} that var declares. The loop had set it to {value} before either ran."
    ),
    "closure-shares-variable.loop": (
        "{value} is the value of {name}, read on line {line} when the function ran.\n"
        "There is one {name} for all rounds of the loop, and line {written} had set it to {value} by then."
    ),
    "closure-shares-variable.earlier-call": (
        "{name} outlives each call. Line {line} found it at {value}, where an earlier call had left it on line "
        "{written}."
    ),
    "closure-shares-variable.later-write": (
        "Line {line} reads {name} when the function runs, not when it is made. By then line {written} had set it "
        "to {value}."
    ),
    "let-per-iteration.round": (
        "Each round of the loop on line {loop} has its own {name}. This function kept that of its round, which "
        "is {value}."
    ),
    "lexical-scope.caller": (
        "{name} on line {line} is the one of line {declared}, around where the function is written: {value}.\n"
        "The call on line {called} has the {name} of line {other} in scope, but the function cannot see that."
    ),
    "inner-variable.inner": (
        "Line {written} set the inner {name} of line {inner}. Line {line} reads another variable, the {name} of "
        "line {declared}, which is {value}."
    ),
    "inner-variable.parameter": (
        "Line {written} set the parameter {name} of line {inner}. Line {line} reads another variable, the {name} "
        "of line {declared}, which is {value}."
    ),
    "inner-variable.outside": (
        "The {name} of line {declared} exists only in its own block or function, and line {line} is outside it."
    ),
    "inner-variable.own-name": (
        "{name} is the name of the function expression on line {declared}. It exists only inside that function, "
        "not on line {line}."
    ),
    "const-fixes-the-name.assigned": "Line {line} assigns to {name}, which line {declared} declares with const.",
    "implicit-global.made": "Line {line} assigns to {name}, which is not declared there, so it became a global.",
    "implicit-global.strict": (
        "Line {line} assigns to {name}, which is not declared there. In strict mode that throws."
    ),
    "global-object-property.lexical": (
        "Line {line} looks for {key} on {holder}. The {key} of line {declared} is a let, const or class, so it "
        "is not there."
    ),
    "global-object-property.module": (
        "Line {line} looks for {key} on {holder}. The {key} of line {declared} belongs to this module, so it is "
        "not there."
    ),
    "arguments-alias.parameter": "{code} on line {line} changed the matching parameter too.",
    "arguments-alias.argument": "{code} on line {line} changed {name} too.",
    "arguments-alias.apart": (
        "Line {written} set {name}, but not {code}. They are tied only for an argument that was passed, in a "
        "sloppy function with plain parameters."
    ),
    "default-only-for-undefined.used": "{name} got undefined, so its default on line {line}, {default}, was used.",
    "default-only-for-undefined.passed-over": (
        "{name} got {value}, which is not undefined, so its default on line {line}, {default}, was not used."
    ),
    "this-plain-call.sloppy": "{code} on line {line} is called with no object before it, so this is {this}.",
    "this-plain-call.strict": (
        "{code} on line {line} is called with no object before it, and the function is strict, so this is undefined."
    ),
    "this-plain-call.sloppy-inline": (
        "The function on line {line} is called on the spot, with no object before it, so this is {this}."
    ),
    "this-plain-call.strict-inline": (
        "The strict function on line {line} is called on the spot, with no object before it, so this is undefined."
    ),
    "this-plain-call.detached": (
        "({code}) on line {line} gives the bare function, without its object, so this is {this}."
    ),
    "this-plain-call.callback": (
        "Line {line} hands {api} only the function, with no object of yours. When it is called, this is {this}."
    ),
    "this-plain-call.timer": (
        "Line {line} hands {api} only the function, with no object of yours. Node calls it with its own timer "
        "object as this."
    ),
    "this-method-call.dot": "{code} on line {line} calls the function on {this}, so this is that object.",
    "this-arrow.inside": (
        "The arrow on line {arrow} uses the this of the function around it (line {outer}), however it is called: "
        "{this}."
    ),
    "this-arrow.top": (
        "No ordinary function is around the arrow on line {arrow}, so it uses the top level's this, which is {this}."
    ),
    "this-arrow.top-commonjs": (
        "No ordinary function is around the arrow on line {arrow}, so it uses the top level's this: in CommonJS, "
        "the exports object."
    ),
    "this-bound.given": "{code} on line {line} sets this to {this}.",
    "this-bound.nothing": (
        "{code} on line {line} gives null or undefined as this. Outside strict mode that becomes {this}."
    ),
    "this-bound.bound": "The bind on line {line} fixed this as {this}.",
    "this-bound.again": (
        "The first bind, on line {line}, fixed this as {this}. A later bind, call or apply cannot change it."
    ),
    "this-new.fresh": "{code} on line {line} makes a new object, and this is that object.",
    "this-new.bound": "{code} on line {line} uses a new object as this. The bound {bound} is ignored.",
    "shared-reference.alias": "{name} is the same object as {other} on line {written}, so {code} changed it.",
    "shared-reference.parameter": (
        "The parameter {other} on line {written} and {name} on line {line} are one object, not copies, so {code} "
        "changed it for the caller too."
    ),
    "shared-reference.filled": "fill on line {line} put one and the same object in each place that it filled.",
    "shallow-copy.inner": (
        "Line {copied} copied only the top level, so {name} and {other} are still one object.\n"
        "{code} on line {written} changed it."
    ),
    "shallow-copy.top": "Line {copied} made a separate top level, so {code} on line {written} did not change {name}.",
    "assignment-rebinds.kept": (
        "{code} on line {written} only gave that {other} another value. On line {line}, {name} is still the old object."
    ),
    "key-becomes-string.same": (
        "{code} on line {line} and {other} on line {written} use one and the same key, the string {key}."
    ),
    "key-becomes-string.object": "On line {line}, {code} is an object, so as a key it became the string {key}.",
    "key-order.listed": "The keys were added as {added}, but line {line} gets them as {listed}.",
    "prototype-lookup.found": (
        "{name} has no {key} of its own, so line {line} finds it up the prototype chain, on {holder}."
    ),
    "prototype-lookup.deleted": (
        "Line {deleted} deleted only the own {key} of {name}. Line {line} now finds the one up the prototype "
        "chain, on {holder}."
    ),
    "prototype-lookup.listed": "for…in on line {line} lists inherited keys too: {name} inherits {key} from {holder}.",
    "prototype-lookup.instance": "The prototype chain of {name} is {chain}, and {owner}.prototype is on it.",
    "prototype-lookup.no-instance": "The prototype chain of {name} is {chain}, and {owner}.prototype is not on it.",
    "prototype-lookup.primitive": (
        "{name} on line {line} is a primitive, and instanceof looks only at the prototype chain of an object."
    ),
    "prototype-replaced.kept": (
        "Line {written} gave {owner} a new prototype object, but {name} still inherits from the old one."
    ),
    "static-or-instance.static": (
        "{key} is a property of {owner} itself, not of its prototype, so {name} on line {line} does not have it."
    ),
    "static-or-instance.instance": (
        "{key} is on {name}.prototype, for instances. Line {line} asks {name} itself, which does not have it."
    ),
    "missing-is-undefined.property": (
        "On line {line}, {name} has no property {key}, which therefore reads as undefined."
    ),
    "missing-is-undefined.argument": "{code} on line {line} passes nothing for {name}, so it is undefined.",
    "not-enumerable.hidden": "{key} is not enumerable, so line {line} leaves it out.",
    "not-enumerable.symbol": "The key {key} is a symbol, so line {line} leaves it out.",
    "delete-removes-own-property.fixed": (
        "{code} on line {line} failed and gave false: that property is not configurable."
    ),
    "delete-removes-own-property.variable": (
        "{name} is a declared variable, so delete on line {line} leaves it and gives false."
    ),
    "delete-removes-own-property.global": (
        "No var, let or const of the script holds {name} in place, so delete on line {line} gives true."
    ),
    "constructor-returns-object.object": (
        "The constructor returns {value} on line {returned}, so {code} gives that object instead of this."
    ),
    "constructor-returns-object.primitive": (
        "The constructor returns {value} on line {returned}. That is no object, so {code} ignores it and gives this."
    ),
    "plus-concatenates.steps": "Line {line}:  {steps}",
    "converts-to-number.steps": "Line {line}:  {steps}",
    "converts-to-number.update": "{code} on line {line} first makes a number of the old value:  {steps}",
    "to-primitive.steps": "Line {line}:  {steps}",
    "to-primitive.method": (
        "{code} on line {line} needs a primitive, so it called {method} (line {defined}), which gave {value}."
    ),
    "to-primitive.again": (
        "{code} on line {line} called {method} (line {defined}) for each conversion, and got {value}."
    ),
    "to-primitive.unnamed": (
        "{code} on line {line} needs a primitive, so it called the function on line {defined}, which gave {value}."
    ),
    "loose-equality.steps": "Line {line}:  {steps}",
    "loose-equality.nullish": "Line {line}:  {steps}\nNothing is converted when one side is null or undefined.",
    "strict-equality.types": (
        "Line {line}:  {steps}\nThe types differ, and unlike ==, a strict comparison converts nothing."
    ),
    "truthiness.truthy": "Line {line} tests {value}, which is truthy.",
    "truthiness.falsy": "Line {line} tests {value}, which is falsy.",
    "compared-by-identity.different": "The two sides of {code} on line {line} are two separate objects.",
    "compared-by-identity.same": "The two sides of {code} on line {line} are one and the same object.",
    "compared-by-identity.symbols": (
        "The two sides of {code} on line {line} are two symbols. Each is unique, whatever its description."
    ),
    "compared-by-identity.wrapper": (
        "In {code} on line {line}, {value} is an object, so it is never strictly equal to a primitive."
    ),
    "compared-by-identity.searched": (
        "{method} on line {line} goes by identity: the {value} that is already there is another object."
    ),
    "nan-equals-nothing.compared": "Line {line}:  {steps}",
    "nan-equals-nothing.searched": "{method} on line {line} compares as === does, so it never finds NaN.",
    "strings-compare-by-character.steps": (
        "Line {line}:  {steps}\nBoth sides are strings, so neither becomes a number."
    ),
    "parsing-reads-a-prefix.steps": "Line {line}:  {steps}",
    "float-rounding.inexact": "On line {line}, {code} gives {value}, not {exact}.",
    "typeof-quirk.null": 'typeof null on line {line} is "object", although null is no object.',
    "typeof-quirk.nan": 'On line {line}, the value is NaN, which is of the type "number".',
    "typeof-quirk.array": '{code} on line {line} is an array, and typeof calls every array "object".',
    "typeof-quirk.wrapper": '{code} on line {line} is a wrapper object, not a primitive, so typeof gives "object".',
    "typeof-quirk.class": '{code} on line {line} is a class, and typeof calls a class "function".',
    "typeof-quirk.twice": 'On line {line}, {code} gives the string {value}, and typeof a string is "string".',
    "typeof-quirk.undeclared": (
        '{code} does not exist on line {line}. typeof gives "undefined" for that, and does not throw.'
    ),
    "sort-compares-strings.numbers": (
        'Line {line} sorts with no compare function, so {first} goes before {second}, as "{first}" does before '
        '"{second}".'
    ),
    "callback-gets-extra-arguments.radix": (
        "map on line {line} passes each index too, and parseInt takes it as the radix:\n{calls}"
    ),
    "array-holes.read": "{code} on line {line} is a hole, which reads as undefined.",
    "array-holes.made": "{code} on line {line} makes the length {length}, and leaves holes before the new element.",
    "array-holes.deleted": "{code} on line {line} leaves a hole, and the length stays as it was.",
    "array-holes.constructed": "{code} on line {line} makes an array of length {length} with only holes in it.",
    "array-holes.skipped": "{method} on line {line} does not call its callback for the holes in {value}.",
    "array-length.set": (
        "{code} on line {line} resizes the array itself: a smaller length drops elements, and a greater one adds holes."
    ),
    "array-length.named": (
        "{key} is no array index, so {code} on line {line} sets a plain property and leaves the length alone."
    ),
    "method-result.length": "{method} on line {line} returns the new length, {value}, not the array.",
    "method-result.nothing": "{method} on line {line} always returns undefined.",
    "method-result.removed": "{method} on line {line} returns what it removed, {value}.",
    "method-result.unused": "{method} on line {line} does not change {name}, and its result is not kept.",
    "json-loses-values.dropped": "JSON.stringify on line {line} leaves out {key}, whose value is {value}.",
    "json-loses-values.null": "JSON.stringify on line {line} writes {value} as null.",
    "evaluation-order.operand": (
        "Line {line} had already read {name} as {value} when line {written} set it to {later}, and went on with "
        "{value}."
    ),
    "evaluation-order.target": (
        "Line {line} picks the object for .{key} before its right side gives {name} another one.\n"
        "So {key} goes on the old object, not on the new {name}."
    ),
    "finally-overrides.return": (
        "{code} on line {earlier} ran first, but finally then returned {value} on line {line}, which replaces it."
    ),
    "semicolon-inserted.return": (
        "The line break after return on line {line} ends the statement, so the function returns undefined, not "
        "what follows."
    ),
    "semicolon-inserted.runs-on": (
        "Line {line} starts with {bracket} and no semicolon comes before it, so it continues {code}."
    ),
    "no-return-value.end": "The function on line {line} ends without a return, so it gives undefined.",
    "no-return-value.braces": (
        "The braces of the arrow on line {line} are a function body with no return in it, so it gives undefined."
    ),
    "skipped-link.no-function": (
        "then on line {line} got {handler}, which is not a function, so {value} passed straight through it."
    ),
    "logical-gives-operand.and-left": "In {code} on line {line}, {left} is falsy, so it is the result.",
    "logical-gives-operand.and-right": (
        "In {code} on line {line}, {left} is truthy, so the result is the right side, {value}."
    ),
    "logical-gives-operand.or-left": "In {code} on line {line}, {left} is truthy, so it is the result.",
    "logical-gives-operand.or-right": (
        "In {code} on line {line}, {left} is falsy, so the result is the right side, {value}."
    ),
    "logical-gives-operand.nullish-left": (
        "In {code} on line {line}, {left} is neither null nor undefined, so it is the result."
    ),
    "logical-gives-operand.nullish-right": (
        "In {code} on line {line}, the left side is {left}, so the result is the right side, {value}."
    ),
    "postfix-gives-old-value.old": "{code} on line {line} gives {value}, the value from before the change.",
    "closure-shares-variable.outlived": (
        "The call on line {called} has returned, but this function still has that call's own {name}. Line {line} "
        "finds {value} in it."
    ),
    "key-becomes-string.indices": "for…in on line {line} gives the keys of {name}, as strings, not its elements.",
    "no-return-value.log": "The result of the log call on line {line} is undefined, not what it printed.",
    "no-return-value.bare": "The return on line {line} has no value, so the function gives undefined.",
    "prototype-lookup.wrapped": (
        "{name} is a primitive. Line {line} finds {key} on the prototype chain of its wrapper object."
    ),
    "comma-gives-last.last": "({code}) on line {line} gives only its last operand, {value}.",
    "write-ignored.primitive": (
        "{code} on line {line} did nothing: {name} is a primitive, which cannot take properties."
    ),
    "write-ignored.primitive-strict": (
        "{code} on line {line} throws in strict mode: {name} is a primitive, which cannot take properties."
    ),
    "write-ignored.getter": "{code} on line {line} did nothing: {key} has a getter but no setter.",
    "write-ignored.getter-strict": "{code} on line {line} throws in strict mode: {key} has a getter but no setter.",
    "write-ignored.read-only": "{code} on line {line} did nothing: {key} is read-only.",
    "write-ignored.read-only-strict": "{code} on line {line} throws in strict mode: {key} is read-only.",
    "write-ignored.frozen": "{code} on line {line} did nothing: {name} is locked, and its {key} is read-only.",
    "write-ignored.frozen-strict": (
        "{code} on line {line} throws in strict mode: {name} is locked, and its {key} is read-only."
    ),
    "write-ignored.closed": "{code} on line {line} did nothing: {name} takes no new properties.",
    "write-ignored.closed-strict": "{code} on line {line} throws in strict mode: {name} takes no new properties.",
    "async-returns-promise.settled": (
        "The function on line {line} is async, so its call gave a promise, not the result itself."
    ),
    "async-returns-promise.pending": (
        "The function on line {line} is async, so its call gave a promise. It had not settled yet when it was used."
    ),
    "generator-finishes.returned": (
        "The generator ended with the value {value}, so {method} on line {line} gives it with done: true."
    ),
    "generator-finishes.finished": (
        "The generator has finished, so {method} on line {line} gives undefined, with done: true."
    ),
    "set-holds-each-once.repeated": "Line {line} gives the Set {value} again, and it is kept only once.",
    "this-arrow.arguments": (
        "An arrow has no arguments of its own either, and no ordinary function is around line {line}."
    ),
    "missing-is-undefined.pattern": (
        "{code} on line {line} passes nothing for {name}, and undefined cannot be destructured."
    ),
    "delete-removes-own-property.removed": "After {code} on line {line}, that property is not there.",
    "missing-is-undefined.setter": "{key} has a setter but no getter, so line {line} reads undefined.",
    "static-or-instance.both": (
        "Line {line} takes the {key} of {name} itself. The one on its prototype is for instances."
    ),
    "prototype-lookup.own": "On line {line}, {name} has its own {key}, which hides the one on {holder}.",
    "write-ignored.string": "{code} on line {line} did nothing: a string cannot be changed.",
    "write-ignored.string-strict": "{code} on line {line} throws in strict mode: a string cannot be changed.",
    "write-ignored.shallow": "{code} on line {line} worked: locking an object does not lock {name} inside it.",
    "const-fixes-the-name.changed": (
        "{code} on line {line} changes the object, not the name {name}, so const allows it."
    ),
    "array-length.spliced": (
        "splice on line {line} shortens the array during a loop: each later element moves to a lower index."
    ),
    "method-result.empty": "{method} on line {line} got no arguments, so it returns its starting value, {value}.",
    "default-only-for-undefined.fresh": (
        "{name} got undefined, so its default on line {line}, {default}, made a new object for this call."
    ),
    "this-arrow.ignores": (
        "{code} on line {line} cannot set this for the arrow function on line {arrow}: it stays {this}."
    ),
    "generator-finishes.looped": (
        "The loop on line {line} went over this generator, and a loop closes it even when left early."
    ),
    "this-new.target": "new.target on line {line} is the constructor that new was used on, {value}.",
    "this-new.no-target": "The function was called without new, so new.target on line {line} is undefined.",
    "missing-is-undefined.optional": ("{name} is {value}, so the ?. on line {line} stops there and gives undefined."),
    "last-duplicate-wins.key": "Line {line} repeats the key {key}, and the later value replaces the earlier.",
    "last-duplicate-wins.parameter": "Line {line} repeats the parameter {name}, and the name means the last one.",
    "rest-collects-arguments.rest": (
        "...{name} on line {line} collected the remaining arguments in an array, {value}."
    ),
    "tag-gets-the-pieces.called": "The template on line {line} is a call: {name}({values}).",
    "switch-falls-through.ran-on": (
        "The switch entered at line {entered}, and with no break on the way it ran on to line {line}."
    ),
    "missing-is-undefined.unassigned": (
        "Line {declared} declares {name} with no value, and nothing had been assigned to it when line {line} read it."
    ),
    "missing-is-undefined.element": "The array has no element left for {name} on line {line}, so it is undefined.",
    "this-arrow.outer-arguments": (
        "An arrow has no arguments of its own: line {line} reads those of the function around it (line {outer})."
    ),
    "this-arrow.prototype": (
        "{name} on line {line} is an arrow function. It cannot be a constructor, so it has no prototype property."
    ),
    "this-arrow.new": "{name} on line {line} is an arrow function, which cannot be used with new.",
    "lexical-scope.property": (
        "A bare {name} on line {line} is looked up as a variable. The object's property, {value}, takes this.{name}."
    ),
    "lexical-scope.default-parameter": (
        "In the default on line {line}, {name} is the parameter, not the outer {name} of line {outer}."
    ),
    "lexical-scope.default-body": (
        "The default on line {line} cannot see the {name} that the function's body declares on line {inner}."
    ),
    "inner-variable.hides": (
        "{name} on line {line} is the one of line {declared}, which is {value}. It hides the outer {name} of line "
        "{outer}."
    ),
    "inner-variable.body": (
        "Line {written} set the parameter {name}. With defaults, the parameters have their own scope, so line "
        "{line} reads another variable, the var of line {declared}."
    ),
    "assignment-rebinds.copy": (
        "The parameter {other} got a copy of the value of {name}, so {code} on line {line} did not change the "
        "caller's variable."
    ),
    "to-primitive.called": "{code} on line {line} needs a primitive, so it calls the object's {method}.",
    "method-result.went-on": (
        "The return on line {returned} ended only one call of the callback. forEach on line {line} goes on."
    ),
    "finally-overrides.after-return": (
        "The return on line {earlier} has run, but the finally on line {line} runs before the function is left."
    ),
    "finally-overrides.after-error": (
        "An error is leaving the statement on line {earlier}, but the finally on line {line} runs first."
    ),
    "errors-become-rejections.recovered": (
        "The {method} on line {line} handled the rejection and did not throw, so the promise that it gives is "
        "fulfilled."
    ),
    "errors-become-rejections.executor": (
        "The error was thrown inside the new Promise of line {line}, so it only rejects that promise. The code "
        "outside goes on."
    ),
    "then-on-pending.printed": (
        "{method} on line {line} gives a new promise. It is still pending, as the one before it has not settled."
    ),
    "then-on-settled.printed": (
        "{method} on line {line} gives a new promise. It is still pending: only a microtask can settle it."
    ),
    "executor-is-synchronous.printed": (
        "The function given to new Promise on line {line} ran at once and called resolve, so the promise is "
        "already fulfilled."
    ),
    "json-loses-values.to-json": (
        "JSON.stringify on line {line} writes what toJSON (line {defined}) returns, in place of the object."
    ),
    "nan-equals-nothing.same-value": "Unlike ===, Object.is on line {line} counts NaN as the same as NaN.",
    "strict-equality.zeros": "Object.is on line {line} tells 0 from -0, though === counts them as equal.",
    "float-rounding.literal": "A number cannot hold {code} exactly, so on line {line} it is rounded to {value}.",
    "prototype-lookup.super": (
        "super.{key} on line {line} looks up the prototype chain, and so does not see the object's own {key}."
    ),
    "compared-by-identity.symbol-keys": (
        "The object on line {line} has two keys that look like {key}. Each symbol is unique, so they are separate."
    ),
    "strict-equality.switch": "switch compares as === does, so {value} does not match the case {test} on line {line}.",
    "pattern-picks-parts.rest": "...{name} on line {line} collects what the rest of the pattern left, {value}.",
    "pattern-picks-parts.position": (
        "The array pattern on line {line} goes by position: {name} takes the item at index {index}."
    ),
    "pattern-picks-parts.right-first": (
        "Line {line} builds the array on the right first, and only then assigns its items by position."
    ),
    "pattern-picks-parts.key": (
        "The object pattern on line {line} goes by key: it assigns the property {key} to {name}."
    ),
    "pattern-picks-parts.argument": (
        "The pattern on line {line} reads {key} from a single argument, {value}, and gets undefined."
    ),
    "pattern-picks-parts.renamed": (
        "In the pattern on line {line}, {key} is only the key, and its value goes to {name}. It makes no {key} for "
        "line {read}."
    ),
    "spread-expands.nothing": "Line {line} spreads {value} into an object, which adds nothing and is no error.",
    "spread-expands.characters": "A string is iterable, so ...{name} on line {line} gives each of its characters.",
    "spread-expands.items": "...{name} on line {line} puts each of its items into the new array.",
    "spread-expands.properties": "...{name} on line {line} copies its own enumerable properties into the new object.",
    "generator-pauses.sent": "The yield on line {line} gives what was passed to the next that resumed it: {value}.",
    "generator-pauses.paused": (
        "The call on line {line} runs the generator only as far as the yield on line {yielded}, which hands out "
        "{value}."
    ),
    "generator-pauses.delegated": (
        "yield* on line {line} hands out the items of its operand one at a time, not the operand itself."
    ),
    "then-passes-result.returned": "The handler returns {value} on line {line}, and that is what the next link gets.",
    "then-passes-result.promise": "Line {line} returns a promise, so what comes next waits for it and gets its result.",
    "then-passes-result.error": (
        "Line {line} returns the error and does not throw it, so the promise is fulfilled, not rejected."
    ),
    "then-passes-result.finally": (
        "finally on line {line} passes on the result from before it. A value that its callback returns is ignored."
    ),
    "then-passes-result.no-argument": "finally passes nothing to its callback on line {line}, so {name} is undefined.",
    "async-returns-promise.returned": (
        "The async function returns {value} on line {line}, which fulfils the promise that its call gave."
    ),
    "errors-become-rejections.thrown": (
        "The throw on line {line} rejects a promise, so the error goes to the next handler of rejections."
    ),
    "throw-skips-to-catch.caught": "Line {thrown} threw, so the try was left there and the catch on line {line} ran.",
    "only-functions-are-called.value": "{name} on line {line} is {value}, which is no function and cannot be called.",
    "access-runs-code.getter": "Each read of {code}, as on line {line}, runs the getter of line {defined} again.",
    "access-runs-code.setter": "Assigning to {code} on line {line} runs the setter of line {defined}.",
    "access-runs-code.proxy": "{code} on line {line} is on a proxy, so the handler's function on line {defined} runs.",
    "length-counts.declared": (
        "The length of {name} on line {line} is the number of parameters that it expects, not of arguments."
    ),
    "length-counts.cut-short": (
        "The length of {name} on line {line} counts only the parameters before the first default or rest parameter."
    ),
    "length-counts.units": (
        "The length of {name} on line {line} counts UTF-16 units, and one of its characters takes more than one."
    ),
    "regexp-keeps-position.resumed": (
        "The expression keeps its lastIndex between calls, so {method} on line {line} starts at index {index}, not 0."
    ),
    "operator-precedence.grouped": "Line {line} is grouped as {code}",
    "leading-zero-is-octal.literal": "{code} on line {line} starts with 0, so it is octal: {value}.",
    "method-result.in-place": "{method} on line {line} changes the array itself, and returns that same array.",
    "method-result.copies": "{method} on line {line} returns a new array, and leaves the original as it was.",
    "method-result.slices": "{method} on line {line} copies from its start up to, but not including, its end: {value}.",
    "method-result.takes-end": (
        "{method} on line {line} removes an element from the array itself, and returns it: {value}."
    ),
    "method-result.maps": "map on line {line} makes a new array of what its callback returns for each element.",
    "method-result.filters": (
        "filter on line {line} makes a new array of the elements for which its callback gives a truthy value."
    ),
    "method-result.finds": "find on line {line} returns the first element that passes, or undefined if none does.",
    "method-result.first-index": (
        "{method} on line {line} returns the index of the first match, counting from 0, or -1 if there is none."
    ),
    "method-result.reduces": (
        "reduce on line {line} passes each result of its callback to the next call, and returns the last: {value}."
    ),
    "method-result.no-start": (
        "reduce on line {line} has no initial value, so its first call gets the first two elements."
    ),
    "method-result.flattens": "flat on line {line} unpacks only as many levels as its argument says, one by default.",
    "method-result.joins": (
        "join on line {line} puts its separator only between elements, and writes nothing for a hole, null or "
        "undefined."
    ),
    "method-result.from-end": "at on line {line} counts from 0, or from the end for a negative index.",
    "method-result.pads": (
        "{method} on line {line} pads up to a total length, and adds nothing to a string that is long enough."
    ),
    "method-result.splits": (
        "split on line {line} cuts the string at each separator; an empty one cuts between all characters."
    ),
    "method-result.fixed": (
        "toFixed on line {line} rounds the number as it is stored in binary, and returns a string: {value}."
    ),
    "method-result.assigns": (
        "Object.assign on line {line} copies each own key, or index, onto its first argument and returns that. A "
        "later value replaces an earlier one whole."
    ),
    "method-result.own-keys": (
        "Object.{method} on line {line} makes an array from the own enumerable properties, whose keys are strings."
    ),
    "method-result.from": "Array.from on line {line} takes each item of an iterable, or else each index below length.",
    "method-result.unconverted": (
        "Number.{method} on line {line} converts nothing: for what is no number, it gives false."
    ),
    "method-result.raw": "String.raw on line {line} keeps backslashes as they are written.",
    "method-result.boolean-comparator": (
        "The comparator for {method} on line {line} returns booleans, never a negative number, so the order depends "
        "on the engine."
    ),
    "method-result.pairs": (
        "The standard lets each engine choose which pairs {method} on line {line} compares, and in what order."
    ),
    "method-result.no-elements": (
        "The array is empty, so {method} on line {line} gives {value} without calling its callback."
    ),
    "method-result.keeps-truthy": (
        'filter(Boolean) on line {line} drops each falsy element: false, 0, "", null, undefined and NaN.'
    ),
    "method-result.swaps": "substring on line {line} swaps its arguments, as the first is the greater.",
    "method-result.first-only": "Given a string to look for, replace on line {line} replaces only the first match.",
    "method-result.array-like": (
        "push on line {line} works on any object: it writes at the index that length gives, and then raises length."
    ),
    "method-result.tests-text": "test on line {line} first makes a string of its argument, even of null or undefined.",
    "method-result.rounds-up": "Math.round on line {line} rounds a half towards +Infinity, so it gives {value}.",
    "method-result.listed-keys": "The array given to JSON.stringify on line {line} lists the only keys that it writes.",
    "method-result.quotes": (
        "JSON.stringify on line {line} puts quotation marks around a string, as part of its result."
    ),
    "key-becomes-string.asked": 'Keys are strings, so line {line} asks for the key "{value}".',
    "key-becomes-string.in": (
        "in on line {line} asks whether {name} has the index {value}, not whether it holds that value."
    ),
    "prototype-lookup.not-own": "{key} is only inherited, from {holder}, so hasOwnProperty on line {line} gives false.",
    "prototype-lookup.in": "in on line {line} searches the prototype chain too, and finds {key} on {holder}.",
    "prototype-lookup.link": "{code} on line {line} is the object that {name} inherits from: {holder}.",
    "prototype-lookup.end": "{code} on line {line} is null: the prototype chain ends at {name}.",
    "prototype-lookup.not-deleted": (
        "delete on line {deleted} cannot remove what {name} inherits. Line {line} finds {key} up the prototype "
        "chain, on {holder}."
    ),
    "prototype-lookup.not-a-function": (
        "{key} is on Function.prototype, which is not on the prototype chain of {name}, so line {line} does not find "
        "it."
    ),
    "strict-equality.searched": "{method} on line {line} converts nothing, so {value} does not match {other}.",
    "strict-equality.same-zero": "In {code} on line {line}, 0 and -0 count as equal.",
    "shallow-copy.deep": (
        "Line {line} makes a deep copy of {name}: unlike a spread, it shares no inner object with the original."
    ),
    "this-new.super": "super() on line {line} runs the parent class's constructor at that point, and not before.",
    "this-new.before-super": (
        "Line {line} uses this before super() has returned. In a derived class, it is the parent that makes the object."
    ),
    "this-bound.not-called": "bind on line {line} does not call the function. It returns a new one.",
    "json-loses-values.date": "JSON has no dates, so the Date in {key} is no longer one after line {line}.",
    "json-loses-values.emptied": (
        "JSON.stringify on line {line} writes {key} as an empty object, as it does a Map, a Set or a RegExp."
    ),
    "var-is-hoisted.in": (
        "The var on line {declared} made {name} a property of window before any code ran, so in on line {line} finds "
        "it."
    ),
    "var-is-hoisted.parameter": (
        "The var on line {declared} makes no new {name}: that is the parameter, and on line {line} it still has its "
        "value from the call."
    ),
    "var-is-hoisted.again": "var may declare {name} again: line {line} only assigns to the {name} of line {declared}.",
    "var-is-hoisted.assigned": (
        "The var on line {declared} exists from the top of its scope, so that is the {name} that line {line} assigns "
        "to."
    ),
    "function-is-hoisted.hides": (
        "The function on line {inner} is hoisted, which makes {name} local. So line {written} did not change the "
        "{name} of line {declared}."
    ),
    "inner-variable.declared": (
        "Line {inner} declares a separate, inner {name}. Line {line} reads the {name} of line {declared}, which is "
        "{value}."
    ),
    "lexical-scope.outer": (
        "The function has no {name} of its own, so line {line} uses the one around it, of line {declared}."
    ),
    "assignment-rebinds.value": (
        "{other} got a copy of the value of {name}, so {code} on line {line} did not change {name}."
    ),
    "converts-to-number.bitwise": (
        "Bitwise operators work on 32-bit integers, so line {line} drops the fraction of {value}."
    ),
    "typeof-quirk.function": '{code} on line {line} can be called, so typeof gives "function".',
    "typeof-quirk.object": 'typeof on line {line} gives "object" for {code}, whatever its class.',
    "postfix-gives-old-value.new": "{code} on line {line} changes the value first, and gives the new one, {value}.",
    "global-object-property.stringified": (
        "The global name is window.name, which holds only strings. So the {given} of line {line} became {value}."
    ),
    "global-object-property.built-in": "window has a {key} of its own, so line {line} gets {value}, not undefined.",
    "global-object-property.var": (
        "The top-level var on line {declared} is a property of window, so line {line} finds {key} there."
    ),
    "shared-reference.receiver": "{name} is the same object as {other}, whose method ran {code} on line {written}.",
    "last-duplicate-wins.spread": (
        "The spread on line {line} brings the key {key} again, and the later value replaces the earlier."
    ),
    "this-bound.partial": (
        "bind has already fixed the first arguments as {values}. Those of the call on line {line} come after them."
    ),
    "prototype-lookup.shared": (
        "{name} has no {key} of its own. It is one object on {holder}, shared by all that inherit it, and {code} on "
        "line {written} changed it."
    ),
    "assignment-rebinds.element": (
        "{code} on line {line} changes only the callback's parameter, not the element of {name}."
    ),
    "float-rounding.by-zero": (
        "Numbers are floating point, so dividing by zero does not throw: {code} on line {line} gives {value}."
    ),
    "generator-finishes.closed": (
        "After return on line {line} the generator is finished for good. It gives {value}, with done: true."
    ),
    "method-result.adds": "unshift on line {line} puts its arguments at the front of the array itself.",
    "method-result.splices": (
        "splice on line {line} changes the array itself: at an index, it removes a number of elements and inserts "
        "any that follow."
    ),
    "key-becomes-string.unquoted": (
        'In brackets and without quotes, {name} on line {line} is read as a variable, not as the key "{name}".'
    ),
    "key-becomes-string.computed": (
        "Brackets use the variable's value as the key, so {code} on line {line} reads the property {key}."
    ),
    "this-method-call.literal": (
        "An object literal has no this of its own, so on line {line} it is still the top level's, {this}."
    ),
    "this-method-call.top": "No function is around line {line}, so this is the top level's, {this}.",
}
