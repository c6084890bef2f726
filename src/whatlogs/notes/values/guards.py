"""The reasons why a claim that differs from the run may still be true. Each has an example that needs it."""

from __future__ import annotations

from collections.abc import Callable

from whatlogs.model.records import NamedTuple
from whatlogs.model.verdicts import Ground
from whatlogs.notes.finding.snippets import Snippet
from whatlogs.notes.values import misreadings, missing_code
from whatlogs.notes.values.evidence import Evidence
from whatlogs.notes.values.mismatch import Mismatch


class Guard(NamedTuple):
    applies: Callable[[Mismatch], bool]
    ground: Ground
    example: str


NEXT_FENCE = "\n```\n\n```js\n"
GUARDS = (
    Guard(missing_code.follows_a_failure, Ground.FRAGMENT, "const list = [];\nlist.push(load());\nlist.length // 1"),
    Guard(missing_code.follows_an_elision, Ground.FRAGMENT, "const list = [];\n// ...\nlist.length // 3"),
    Guard(missing_code.uses_a_stub, Ground.FRAGMENT, "function sum() { /* your code */ }\nsum() // => 30"),
    Guard(missing_code.is_a_sketch, Ground.FRAGMENT, "new WeakMap().forEach(...); // TypeError"),
    Guard(missing_code.is_cut_from_a_method, Ground.FRAGMENT, "console.log(this.cups); // 30"),
    Guard(missing_code.follows_a_user, Ground.USER_ACTS, "let name = '';\n\n// The user types Al\nname // 'Al'"),
    Guard(missing_code.needs_a_page, Ground.NEEDS_PAGE, "document.querySelectorAll('li').length // 30"),
    Guard(
        missing_code.borrows_distant_data,
        Ground.UNCLEAR_CONTEXT,
        NEXT_FENCE.join(("const list = [1];", "let a = f(1);", "let b = f(2);", "list.length // 30")),
    ),
    Guard(
        missing_code.repeats_its_context,
        Ground.UNCLEAR_CONTEXT,
        NEXT_FENCE.join(("const list = [30, 40];\nconsole.log(list.pop());", "console.log(list.pop()); // 40")),
    ),
    Guard(misreadings.cannot_be_shown, Ground.UNREADABLE, "console.log('😀'[0]); // ''"),
    Guard(misreadings.names_another_engine, Ground.OTHER_ENGINE, "// ES5\nvar f = function () {};\nf.name // ''"),
    Guard(misreadings.is_left_to_the_engine, Ground.OTHER_ENGINE, "setTimeout(() => {}) // 31"),
    Guard(misreadings.is_wished_for, Ground.HEDGED, "0\n```\n\nWe'd like this to work:\n\n```js\n[4, 5][-1] // 50"),
    Guard(misreadings.varies, Ground.VARIES, "for (const n of [4, 5]) {\n  n * n; // 25\n}"),
    Guard(misreadings.is_partial, Ground.PARTIAL, "const f = () => { console.log(30); console.log(40) };\nf(); // 40"),
    Guard(misreadings.leaves_out_fixed_words, Ground.PARTIAL, "console.log('cups' + [30, 40]); // [30, 40]"),
    Guard(misreadings.goes_on_about_other_code, Ground.UNREADABLE, "alert(30);\nconsole.log(6 * 7); // 42 [1, 2]\nf;"),
    Guard(
        misreadings.shortens_lines,
        Ground.PARTIAL,
        "const f = (text) => alert(text);\nf('ab');\nf('cd');\nf('ef - gh');\n// Output: 'ab'\n// 'cd'\n// ef\n\nf(1);",
    ),
    Guard(misreadings.is_of_another_kind, Ground.NOT_A_VALUE, "[30, 50, 40]; // false"),
    Guard(missing_code.is_about_a_later_declaration, Ground.FRAGMENT, "let n = 30;\nn + 0; // undefined\nvar n = 40;"),
    Guard(missing_code.shadows_undefined, Ground.UNREADABLE, "var undefined = 30;\nconsole.log(undefined); // 30"),
    Guard(misreadings.is_about_a_state, Ground.UNREADABLE, "const a = [[1]];\na[0].push(2); // [1, 2]"),
    Guard(misreadings.shows_steps, Ground.UNREADABLE, "true > 1 // true -> 1"),
    Guard(misreadings.is_hedged, Ground.HEDGED, "typeof null // 'null', if the proposal passes"),
    Guard(
        misreadings.fails_elsewhere, Ground.UNREADABLE, "const f = null;\nconst g = () => f();\nf; // TypeError\ng();"
    ),
    Guard(
        misreadings.may_be_a_position, Ground.UNREADABLE, "queueMicrotask(() => console.log(3 + 4)); // 2\nalert('a');"
    ),
    Guard(misreadings.translates_a_type, Ground.UNREADABLE, "typeof 1 // '数字'"),
    Guard(misreadings.names_no_class, Ground.UNREADABLE, "let n = 1;\nn = 'one'; // Error"),
)


def guard_against(evidence: Evidence, snippet: Snippet, context: list[Snippet]) -> Ground | None:
    mismatch = Mismatch(evidence, snippet, context)
    return next((guard.ground for guard in GUARDS if guard.applies(mismatch)), None)
