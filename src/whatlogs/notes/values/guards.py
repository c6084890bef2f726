"""The reasons why a claim that differs from the run may still be true. Each has an example that needs it."""

from __future__ import annotations

import re
from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from itertools import pairwise
from operator import eq

from whatlogs.frontend.statements import Form, Statement, outline
from whatlogs.model.records import NamedTuple
from whatlogs.model.source import Source, Span
from whatlogs.model.transcript import Kind, Print, Snapshot
from whatlogs.model.verdicts import Ground
from whatlogs.notes import phrases
from whatlogs.notes.finding.blocks import lines_of
from whatlogs.notes.finding.scanning import SURE_SIGN
from whatlogs.notes.finding.snippets import Snippet
from whatlogs.notes.reading.tokens import key_of
from whatlogs.notes.values import wording
from whatlogs.notes.values.annotations import MUTATORS, comments_in
from whatlogs.notes.values.evidence import Evidence
from whatlogs.notes.values.matching import Result, match, text_of
from whatlogs.notes.values.written import read_value

SHARED_BY_ALL = {"console", "alert", "Object", "Math", "JSON", "Reflect", "Number", "parseInt", "parseFloat", "isNaN"}
DECLARES = ("var ", "let ", "const ")
EMPTY = ("undefined", "null", "NaN", "false", "0", "", "[]", "{}")
START_TAG = re.compile(r"<[A-Za-z]")
OWN_CONVERSION = re.compile(r"(?:\.toString|\.valueOf|toPrimitive\])\s*=")
OWN_PROPERTY = re.compile(r"\bthis\.([\w$]+)")
ONLY_A_COMMENT = re.compile(r"(?:\)|=>) ?\{\s*//.*\n\s*\}")  # for a body
DECLARATION = re.compile(r"(var|let|const)\s+([\w$]+)")
WORD = re.compile(r"-?\w+(?:\.\d+)?")
LETTERS = re.compile(r"[^\W\d]{2}")
CUT = re.compile(r" [-–—] |: ")
ERROR_CLASSES = ("TypeError", "ReferenceError", "SyntaxError", "RangeError", "URIError", "EvalError", "AggregateError")
GLOBAL_OBJECT = ("globalThis", "window", "global")
INVISIBLE = frozenset("\ufffd\u2028\u2029")
GIVE_IDS = ("setTimeout(", "setInterval(", "requestAnimationFrame(", "requestIdleCallback(")
BUILTINS_OWN = ("'apply'", "'valueOf'", "'prototype'")
NEARBY = 2  # snippets
COLLECTIONS = (Kind.ARRAY, Kind.OBJECT, Kind.MAP, Kind.SET)


class Mismatch:
    """A claim that one run contradicts."""

    def __init__(self, evidence: Evidence, snippet: Snippet, context: list[Snippet]) -> None:
        self.snippet, self.context = snippet, context
        self.evidence = evidence
        self.annotation = evidence.annotation
        self.statement = evidence.annotation.statement

    @cached_property
    def inputs(self) -> list[Statement]:
        """The top-level statements that may bear on it: those before it that share a variable, directly or not."""
        span = self.statement.span
        top = [each for each in self.evidence.outline.statements if each.is_top_level]
        names = {each: self.names_in(each) - SHARED_BY_ALL for each in top}
        found = [each for each in top if each.span.contains(span)]
        waiting = [
            each
            for each in top
            if each not in found
            and (each.span.start < span.start or self.statement.in_function or each.form is Form.DEFINITION)
        ]
        for statement in found:  # which grows
            sees_all = not names[statement].isdisjoint(GLOBAL_OBJECT)
            sharing = [each for each in waiting if sees_all or names[each] & names[statement]]
            found += sharing
            waiting = [each for each in waiting if each not in sharing]
        return found

    def names_in(self, statement: Statement) -> set[str]:
        names = self.evidence.outline.names
        first, last = (bisect_left(names, at, key=lambda name: name.start) for at in statement.span[1:])
        return {name.text for name in names[first:last]}

    def needs_a_page(self) -> bool:
        """There is none, or the script stands in the middle of it and sees only what comes before."""
        snippet = self.snippet
        has_page = not START_TAG.search(snippet.code.partition("</script")[2]) if snippet.is_page else snippet.page
        if any(START_TAG.search(each.text.text) for each in snippet.comments) and self._uses("window", "document"):
            return True  # the page is described in a comment
        in_context = any("document." in each.bare_code for each in self.context)
        return in_context or (not has_page and self._uses("document"))

    def _uses(self, *names: str) -> bool:
        return any(not self.names_in(each).isdisjoint(names) for each in self.inputs)

    def borrows_distant_data(self) -> bool:
        """A name such as `list` is used all over a note, and need not mean the last one that was declared."""
        position = self.snippet.note.index
        is_distant = all(position(each) < position(self.snippet) - NEARBY for each in self.context)
        return is_distant and declares_data(self.context)

    def repeats_its_context(self) -> bool:
        """A walk-through quotes a line again, and does not mean it to run twice."""
        quoted = (each.span.text.rstrip(";") for each in self.inputs if each.form in (Form.LOG, Form.CALL))
        return any(line in each.code for line in quoted for each in self.context)

    def cannot_be_shown(self) -> bool:
        """Half of a surrogate pair, or a line separator, differs by console, but never looks like a letter."""
        claimed = self.annotation.first_value
        text = str(claimed.primitive) if claimed and claimed.kind is Kind.STRING else ""
        is_legible = "\\" in self.annotation.text or (len(text) == 1 and text.isascii() and text.isalnum())
        return not is_legible and any(INVISIBLE.intersection(text_of(each)) for each in self.evidence.results)

    def names_another_engine(self) -> bool:
        nearest = self.comments_before()[-1:] or [each.text.text for each in self.snippet.comments[:1]]
        if self.annotation.error and not self.evidence.thrown:
            nearest += [line.text for line in lines_of(self.snippet.before)][-2:]
        is_at_a_prompt = "this" in self.statement.span.text and "REPL" in self.snippet.surroundings
        # At Node's prompt, unlike in a file, a `var` belongs to the global object.
        is_at_a_prompt |= bool(self.snippet.session) and ("this" in self.snippet.code or self._uses(*GLOBAL_OBJECT))
        # DevTools takes `{} + {}` for an expression, and a script takes it for a block.
        is_at_a_prompt |= self.statement.span.source.lines[self.statement.span.line - 1].startswith("{")
        # Old consoles showed a function by calling its own `toString`.
        if self.evidence.value and self.evidence.value.kind is Kind.FUNCTION:
            is_at_a_prompt |= any(map(OWN_CONVERSION.search, (each.code for each in (*self.context, self.snippet))))
        return is_at_a_prompt or any(map(phrases.OTHER_ENGINE.search, (*nearest, self.annotation.lines[0].text)))

    def comments_before(self) -> list[str]:
        """Those on lines of their own, from the first code that it depends on."""
        start = min((each.span.start for each in self.inputs), default=0)
        comments = (each.text for each in comments_in(self.evidence.outline) if not each.beside_code)
        return [
            each.text
            for each in comments
            if start < each.start < self.statement.span.start and self._is_beside_it(each)
        ]

    def _is_beside_it(self, comment: Span) -> bool:
        """As opposed to inside some function or class that the statement is not in."""
        around = (each.span for each in self.evidence.outline.statements if each.span.contains(comment))
        return all(span.contains(self.statement.span) for span in around)

    def follows_a_failure(self) -> bool:
        transcript = self.evidence.transcript
        failed = [*transcript.skipped, *(span for span, _ in transcript.errors if span not in self.evidence.may_throw)]
        acting = [each for each in self.inputs if each.form not in (Form.LOG, Form.EXPRESSION)]
        return any(span.start < each.span.end and each.span.start < span.end for span in failed for each in acting)

    def follows_an_elision(self) -> bool:
        """A variant that is itself commented out does not count, since it does not run."""
        pairs = pairwise([*self.comments_before(), ""])
        elisions = (text for text, after in pairs if phrases.ELISION.match(text) and not SURE_SIGN.search(after))
        return not self.evidence.thrown and any(elisions)

    def uses_a_stub(self) -> bool:
        """Code is left out of a function that it needs, which shows as a call's result or as an empty value."""
        code = [*(each.span.text for each in self.inputs), *(each.code for each in self.context)]
        if any(map(phrases.TO_FILL_IN.search, code)):
            return True
        is_empty = all(text_of(each) in EMPTY for each in self.evidence.results)
        if is_empty and self.evidence.results and any(map(ONLY_A_COMMENT.search, code)):
            return True
        is_a_result = self.statement.form is not Form.EXPRESSION and not self.statement.in_function
        may_matter = (is_empty or is_a_result) and not self.evidence.thrown
        return may_matter and any(map(phrases.STUB.search, code))

    def is_a_sketch(self) -> bool:
        """It does not parse, and is said to fail for another reason."""
        return self.statement.form is Form.BROKEN and "..." in self.statement.span.text

    def is_cut_from_a_method(self) -> bool:
        """It reads a property of `this` that no code here has any other word of."""
        read = None if self.statement.in_function else OWN_PROPERTY.search(self.statement.span.text)
        if not read or [text_of(each) for each in self.evidence.results] != ["undefined"]:
            return False
        code = "\n".join(each.bare_code for each in (*self.context, self.snippet))
        return read[1] not in OWN_PROPERTY.sub("", code) and f"{read[0]} =" not in code

    def follows_a_user(self) -> bool:
        return any(map(wording.USER_ACTS.search, self.comments_before()))

    def is_left_to_the_engine(self) -> bool:
        """The standards fix neither a timer's id nor the order of a builtin's own properties."""
        shown = "".join(map(text_of, self.evidence.results))
        code = "".join(each.code for each in (*self.context, self.snippet))
        lists_a_builtin = "getOwnPropertyNames" in code and any(name in shown for name in BUILTINS_OWN)
        return lists_a_builtin or (
            shown.isdigit() and self.statement.span.text.startswith(GIVE_IDS) and not self.evidence.prints
        )

    def is_wished_for(self) -> bool:
        """The text asks for code that would give this."""
        return any(wording.WISH.search(line.text) for line in [*lines_of(self.snippet.before)][-1:])

    def varies(self) -> bool:
        """It gives fewer values than the line has runs, and those differ."""
        evidence = self.evidence
        return (
            len(evidence.executions) > 1
            and len(set(map(text_of, evidence.results))) > 1
            and (self.annotation.value_count < len(evidence.results))
        )

    def is_partial(self) -> bool:
        """It gives only some of what the statement prints, such as one property, or what its arguments print."""
        annotation, evidence = self.annotation, self.evidence
        printed = [each for run in evidence.executions for each in run.prints]
        if not self.statement.receiver:  # or else they are those of the chain's earlier links
            printed += (each for run in evidence.executions for each in run.later_prints)
        inner = (each for each in printed if each not in evidence.prints)
        arguments = (value for each in evidence.prints if len(each.arguments) > 1 for value in each.arguments)
        members = (member for each in evidence.prints for value in each.arguments for member in _members(value))
        results: list[Result] = [*inner, *arguments, *members]
        shares: list[Sequence[Result]] = [[each] for each in results]
        strings = evidence.outline.strings  # which may be labels, wherever they stand
        shares += ([each for each in one.arguments if each.primitive not in strings] for one in evidence.prints)
        if any(match(annotation.text, annotation.start, each).holds for each in shares if each):
            return True
        return not annotation.error and annotation.value_count < len(evidence.prints) > 1

    def leaves_out_fixed_words(self) -> bool:
        """A log joins its value to some text, and the claim has all the other words and numbers of the line."""
        annotation, value = self.annotation, self.evidence.value
        if not (self.statement.form is Form.LOG and value and value.kind is Kind.STRING):
            return False
        text = str(value.primitive)
        labels = (each for each in self.evidence.outline.strings if each in self.statement.span.text)
        rests = [text.removeprefix(each) for each in labels if text.startswith(each) and LETTERS.search(each)]
        claim = annotation.text[annotation.start : annotation.values_end]
        if self.statement.is_literal and claim[:1] not in phrases.QUOTES:
            rests.append(text)
        return bool(_words(claim)) and _words(claim) in map(_words, rests)

    def goes_on_about_other_code(self) -> bool:
        """It has the statement's one result, and more values. The code shows that those cannot be its own."""
        annotation, evidence, statement = self.annotation, self.evidence, self.statement
        if len(evidence.results) != 1 or not statement.is_top_level or annotation.error:
            return False
        if annotation.beside_code:
            is_a_list = evidence.value and evidence.value.kind is Kind.ARRAY  # which may be given without brackets
            has_company = statement.form is Form.LOG and len(evidence.transcript.prints) > 1 and not is_a_list
            shares = [annotation.text[annotation.start : end] for end in annotation.value_ends[:-1] if has_company]
        else:  # below several statements, whose values it lists
            above = (each.span.end_line for each in evidence.outline.statements if each.form is statement.form)
            has_company = not evidence.prints and statement.span.line - 1 in above
            shares = [wording.LEAD.sub("", line.text, count=1) for line in annotation.lines[1:] if has_company]
        return any(match(each, 0, evidence.results).holds for each in shares)

    def shortens_lines(self) -> bool:
        """A listing has several lines in full, and only the start of the others, up to a dash or a colon."""
        claimed = [key_of(line) for line in self.annotation.text[self.annotation.start :].split("\n")]
        printed = [each.text for each in self.evidence.recent]
        if len(claimed) < len(printed) or sum(map(eq, claimed, map(key_of, printed))) < 2:
            return False
        starts = ([line, *(line[: cut.start()] for cut in CUT.finditer(line))] for line in printed)
        pairs = list(zip(claimed, starts, strict=False))
        is_cut = any(key != key_of(texts[0]) for key, texts in pairs)
        return is_cut and all(key in map(key_of, texts) for key, texts in pairs)

    def is_of_another_kind(self) -> bool:
        """Only its place ties it to the statement, and the place is weak: a blank line away, or beside a literal."""
        annotation, statement, claimed = self.annotation, self.statement, self.annotation.first_value
        if annotation.is_announced or annotation.error or not claimed:
            return False
        values = [value for each in self.evidence.results for value in _values(each)]
        is_apart = annotation.lines[0].line > statement.span.end_line + 1
        is_an_input = statement.form is Form.EXPRESSION and _is_written_out(statement.span.text.rstrip(";"))
        kinds = (Kind.NUMBER, Kind.BIGINT) if claimed.kind is Kind.BIGINT else (claimed.kind,)  # too long for a number
        return (is_apart or is_an_input) and all(each.kind not in kinds for each in values)

    def is_about_a_state(self) -> bool:
        """It may give what a variable holds afterwards, and not the statement's own value."""
        annotation, evidence, form = self.annotation, self.evidence, self.statement.form
        if annotation.error or evidence.prints:
            return False
        claimed = annotation.first_value.kind if annotation.first_value else None
        actual = evidence.value.kind if evidence.value else None
        # A console shows the value of an input once the jobs have run, unlike what is logged.
        is_pending = any("<pending>" in text_of(each) for each in evidence.results)
        is_awaited = is_pending or (actual is Kind.PROMISE and claimed is not Kind.PROMISE)
        if form in (Form.CHANGE, Form.COMPOUND, Form.DEFINITION) or not evidence.results or is_awaited:
            return True
        if form is Form.ASSIGNMENT and claimed in COLLECTIONS and not self.statement.span.text.startswith(DECLARES):
            return True
        if form is Form.ASSIGNMENT and annotation.value_count > len(evidence.results):  # a table of the variables
            return True
        if annotation.is_announced:
            return False
        gives_nothing = form is Form.CALL and actual is Kind.UNDEFINED and claimed is not Kind.NULL
        is_pictured = claimed is not actual and (form is Form.ASSIGNMENT or actual is Kind.BOOLEAN)
        fits_neither = actual is claimed and any(each.updated for each in evidence.executions)
        is_changed = self.statement.method in MUTATORS and claimed in COLLECTIONS and not fits_neither
        return gives_nothing or is_pictured or is_changed

    def shows_steps(self) -> bool:
        """It works towards the value with arrows."""
        values = self.annotation.text[self.annotation.start : self.annotation.values_end or 0]
        return len(self.evidence.results) == 1 < self.annotation.value_count and "->" in values

    def is_hedged(self) -> bool:
        annotation = self.annotation
        return wording.HEDGE.search(annotation.lines[0].text, annotation.values_end or len(annotation.text)) is not None

    def fails_elsewhere(self) -> bool:
        """The error that it names is thrown, but by a later statement."""
        claimed, transcript = self.annotation.error, self.evidence.transcript
        errors = (error.name for span, error in transcript.errors if span not in self.evidence.may_throw)
        return bool(claimed) and any(claimed in ("Error", name) for name in errors)

    def may_be_a_position(self) -> bool:
        """What it prints later does come at that place in the output."""
        statements, executions = self.annotation.statements, self.evidence.transcript.executions
        later = {each.position + 1 for one in statements for run in executions[one.span] for each in run.later_prints}
        return len(later) == 1 and self.annotation.text[: self.annotation.values_end] == str(*later)

    def translates_a_type(self) -> bool:
        """`typeof` gives only English words."""
        claimed = self.annotation.first_value
        return "typeof" in self.statement.span.text and claimed is not None and not str(claimed.primitive).isascii()

    def names_no_class(self) -> bool:
        """A bare "error" may be a compiler's, a linter's or a reviewer's. Or the message is right, after a typo."""
        claimed, thrown = self.annotation.error, self.evidence.thrown
        if claimed and thrown and thrown.primitive and str(thrown.primitive) in self.annotation.text:
            return claimed not in ERROR_CLASSES and claimed not in self.snippet.bare_code
        return claimed == "Error"

    def is_about_a_later_declaration(self) -> bool:
        """It shows the hoisting of a name that an earlier example has declared too."""
        at, claim = self.statement.span.start, self.annotation
        before = {name for start, word, name in self._declarations if start < at and word != "var"}
        again = {name for start, _, name in self._declarations if start > at}
        is_unset = claim.error == "ReferenceError" or claim.text.startswith("undefined", claim.start)
        return is_unset and bool(self.names_in(self.statement) & before & again)

    def shadows_undefined(self) -> bool:
        """A module can, but the top-level names of a cell are global, where it has no effect."""
        return "undefined" in self.statement.span.text and any(name == "undefined" for *_, name in self._declarations)

    @cached_property
    def _declarations(self) -> list[tuple[int, str, str]]:
        """Where each top-level one starts, its keyword and its first name."""
        spans = (each.span for each in self.evidence.outline.statements if each.is_top_level)
        return [(span.start, found[1], found[2]) for span in spans if (found := DECLARATION.match(span.text))]


def declares_data(snippets: list[Snippet]) -> bool:
    statements = (statement for each in snippets for statement in outline(Source(each.code).whole()).statements)
    return any(each.is_top_level and each.form is Form.ASSIGNMENT for each in statements)


def _words(text: str) -> list[str]:
    return [each for each in WORD.findall(text) if each != "Array"]


def _values(result: Result) -> Sequence[Snapshot]:
    return result.arguments if isinstance(result, Print) else (result,)


def _is_written_out(code: str) -> bool:
    found = read_value(code)
    return found is not None and found[1] == len(code) and found[0].kind in (Kind.ARRAY, Kind.STRING, Kind.NUMBER)


def _members(value: Snapshot) -> Iterator[Snapshot]:
    """The primitives that an object holds, at any depth."""
    for _, member in value.properties if value.kind is Kind.OBJECT else ():
        yield from _members(member) if member.kind in COLLECTIONS else (member,)


class Guard(NamedTuple):
    applies: Callable[[Mismatch], bool]
    ground: Ground
    example: str


NEXT_FENCE = "\n```\n\n```js\n"
GUARDS = (
    Guard(Mismatch.follows_a_failure, Ground.FRAGMENT, "const list = [];\nlist.push(load());\nlist.length // 1"),
    Guard(Mismatch.follows_an_elision, Ground.FRAGMENT, "const list = [];\n// ...\nlist.length // 3"),
    Guard(Mismatch.uses_a_stub, Ground.FRAGMENT, "function sum() { /* your code */ }\nsum() // => 30"),
    Guard(Mismatch.is_a_sketch, Ground.FRAGMENT, "new WeakMap().forEach(...); // TypeError"),
    Guard(Mismatch.is_cut_from_a_method, Ground.FRAGMENT, "console.log(this.cups); // 30"),
    Guard(Mismatch.follows_a_user, Ground.USER_ACTS, "let name = '';\n\n// The user types Al\nname // 'Al'"),
    Guard(Mismatch.needs_a_page, Ground.NEEDS_PAGE, "document.querySelectorAll('li').length // 30"),
    Guard(
        Mismatch.borrows_distant_data,
        Ground.UNCLEAR_CONTEXT,
        NEXT_FENCE.join(("const list = [1];", "let a = f(1);", "let b = f(2);", "list.length // 30")),
    ),
    Guard(
        Mismatch.repeats_its_context,
        Ground.UNCLEAR_CONTEXT,
        NEXT_FENCE.join(("const list = [30, 40];\nconsole.log(list.pop());", "console.log(list.pop()); // 40")),
    ),
    Guard(Mismatch.cannot_be_shown, Ground.UNREADABLE, "console.log('😀'[0]); // ''"),
    Guard(Mismatch.names_another_engine, Ground.OTHER_ENGINE, "// ES5\nvar f = function () {};\nf.name // ''"),
    Guard(Mismatch.is_left_to_the_engine, Ground.OTHER_ENGINE, "setTimeout(() => {}) // 31"),
    Guard(Mismatch.is_wished_for, Ground.HEDGED, "0\n```\n\nWe'd like this to work:\n\n```js\n[4, 5][-1] // 50"),
    Guard(Mismatch.varies, Ground.VARIES, "for (const n of [4, 5]) {\n  n * n; // 25\n}"),
    Guard(Mismatch.is_partial, Ground.PARTIAL, "const f = () => { console.log(30); console.log(40) };\nf(); // 40"),
    Guard(Mismatch.leaves_out_fixed_words, Ground.PARTIAL, "console.log('cups' + [30, 40]); // [30, 40]"),
    Guard(Mismatch.goes_on_about_other_code, Ground.UNREADABLE, "alert(30);\nconsole.log(6 * 7); // 42 [1, 2]\nf;"),
    Guard(
        Mismatch.shortens_lines,
        Ground.PARTIAL,
        "const f = (text) => alert(text);\nf('ab');\nf('cd');\nf('ef - gh');\n// Output: 'ab'\n// 'cd'\n// ef\n\nf(1);",
    ),
    Guard(Mismatch.is_of_another_kind, Ground.NOT_A_VALUE, "[30, 50, 40]; // false"),
    Guard(Mismatch.is_about_a_later_declaration, Ground.FRAGMENT, "let n = 30;\nn + 0; // undefined\nvar n = 40;"),
    Guard(Mismatch.shadows_undefined, Ground.UNREADABLE, "var undefined = 30;\nconsole.log(undefined); // 30"),
    Guard(Mismatch.is_about_a_state, Ground.UNREADABLE, "const a = [[1]];\na[0].push(2); // [1, 2]"),
    Guard(Mismatch.shows_steps, Ground.UNREADABLE, "true > 1 // true -> 1"),
    Guard(Mismatch.is_hedged, Ground.HEDGED, "typeof null // 'null', if the proposal passes"),
    Guard(Mismatch.fails_elsewhere, Ground.UNREADABLE, "const f = null;\nconst g = () => f();\nf; // TypeError\ng();"),
    Guard(Mismatch.may_be_a_position, Ground.UNREADABLE, "queueMicrotask(() => console.log(3 + 4)); // 2\nalert('a');"),
    Guard(Mismatch.translates_a_type, Ground.UNREADABLE, "typeof 1 // '数字'"),
    Guard(Mismatch.names_no_class, Ground.UNREADABLE, "let n = 1;\nn = 'one'; // Error"),
)


def guard_against(evidence: Evidence, snippet: Snippet, context: list[Snippet]) -> Ground | None:
    mismatch = Mismatch(evidence, snippet, context)
    return next((guard.ground for guard in GUARDS if guard.applies(mismatch)), None)
