"""What the engine has to say about a puzzle, as codes. `render.wording` turns them into sentences.

The comment beside a code lists the details that it carries.
"""

from __future__ import annotations

from enum import StrEnum

from whatlogs.model.source import Span


class Code(StrEnum):
    """Each member has a sentence in every language."""


class Problem(Code):
    """Why there is no answer, or why the engine refuses the file."""

    UNREADABLE = "unreadable"  # cause
    MISSING_FILE = "missing-file"
    IS_A_FOLDER = "is-a-folder"
    NOT_UTF8 = "not-utf8"  # line
    EMPTY = "empty"
    SEVERAL_SNIPPETS = "several-snippets"  # count
    NO_SNIPPETS = "no-snippets"
    NO_SNIPPET_THERE = "no-snippet-there"  # line, nearest (the first line of a snippet)
    SEVERAL_FILES = "several-files"
    FILE_FORBIDDEN = "file-forbidden"  # name (as the code spells it)
    FILE_NOT_GIVEN = "file-not-given"  # name
    FILE_UNREADABLE = "file-unreadable"  # name
    FILE_TOO_LARGE = "file-too-large"  # name, limit
    JSON_IN_A_CHECK = "json-in-a-check"  # name
    PACKAGE_MISSING = "package-missing"  # name
    SYNTAX_ERROR = "syntax-error"  # message (V8's)
    WRONG_CHARACTER = "wrong-character"  # message, character, code_point, replacement ("" to delete it)
    CANNOT_PARSE = "cannot-parse"  # near
    MISSING_TOKEN = "missing-token"  # token
    NOT_MODELLED = "not-modelled"  # what (a JavaScript name)
    UNKNOWN_VALUE = "unknown-value"  # what (a JavaScript expression)
    COMPONENT_FRAGMENT = "component-fragment"  # what (the name that gives it away)
    NOTHING_TO_CLICK = "nothing-to-click"  # selector
    NEEDS_BROWSER = "needs-browser"
    UNKNOWN_RUNTIME = "unknown-runtime"  # name
    SOURCE_TOO_LARGE = "source-too-large"  # limit
    NESTED_TOO_DEEPLY = "nested-too-deeply"  # limit
    STRING_TOO_LONG = "string-too-long"  # limit
    ARRAY_TOO_LONG = "array-too-long"  # limit
    BIGINT_TOO_LARGE = "bigint-too-large"  # limit
    REGEX_TOO_SLOW = "regex-too-slow"  # limit
    TOO_MUCH_MEMORY = "too-much-memory"  # limit (MB)
    OUT_OF_MEMORY = "out-of-memory"
    INTERNAL_ERROR = "internal-error"  # error


EARLY_ERRORS = (Problem.SYNTAX_ERROR, Problem.WRONG_CHARACTER)  # the real engine rejects these too


class Reason(Code):
    """Why a runtime was chosen."""

    OPTION = "option"
    DIRECTIVE = "directive"
    EXTENSION = "extension"  # extension
    MODULE_SYNTAX = "module-syntax"  # what: import, export or await
    NODE_GLOBAL = "node-global"  # name
    PAGE_GLOBAL = "page-global"  # name
    LIBRARY = "uses-library"  # name
    BUNDLED = "bundled"  # name: an import that Node would not find
    PAGE = "page"
    COMPONENT = "component"
    DEFAULT = "default"


class Assumption(Code):
    """Something that the output rests on and that whatlogs cannot know."""

    RANDOM = "random"
    CLOCK = "clock"
    TIME_ZONE = "time-zone"  # UTC and en-US are assumed
    NETWORK = "network"  # every request succeeds, with a body that is not known
    NO_SUCH_FILE = "no-such-file"  # path: it does not exist
    VARIES = "varies"  # what (a JavaScript expression): its real value depends on the machine or the run
    MACHINE = "machine"  # what: like VARIES, but the value changes with `Variation.MACHINE`, so the search can clear it
    STACK_DEPTH = "stack-depth"  # the calls go so deep that whether or where they overflow depends on the machine
    WORK_TIME = "work-time"  # how long the puzzle's own work takes could decide the output, and that was not tried
    MOUNTED = "mounted"  # name: the code does not mount this component
    EXTERNAL_SCRIPT = "external-script"  # src: it is not loaded, and is taken to do nothing
    ERROR_WORDING = "error-wording"  # a message that is read or printed is V8's, since this engine's own is not known
    TRANSFERRED_PORT = "transferred-port"  # its messages are taken to arrive at once
    KEY_ORDER = "key-order"  # SpiderMonkey orders a function's own keys by when each was first used
    STACK_TEXT = "stack-text"  # the frames in `error.stack` are not the real ones
    LAST_DIGIT = "last-digit"  # what (a function of Math): engines only approximate it


class Remark(Code):
    """Worth knowing beside the answer."""

    UNDEFINED_NAME = "undefined-name"  # name: perhaps a helper that the snippet assumes
    NODE_ONLY = "node-only"  # name
    BROWSER_ONLY = "browser-only"  # name
    DEBRIS_LEFT_OUT = "debris-left-out"
    CONTINUES = "continues"  # lines: where the note's earlier snippets that ran first begin
    CHOICE_MATCHES = "choice-matches"  # letter, text
    CHOICE_UNCLEAR = "choice-unclear"
    ENTRY = "entry"  # name
    LIBRARY = "library"  # name, version
    MORE_FUEL = "more-fuel"  # fuel: a higher value for the option
    TRY_CLICK = "try-click"  # selector: it has click listeners, but nobody clicks
    TRY_PAGE = "try-page"  # selector: the empty page has no such element
    NOT_PROMISED = "not-promised"  # first, second: two printed lines that a stalled machine could swap
    OTHER_RUNTIME = "other-runtime"  # runtime, first, second: there, `first` is printed before `second`


class Notice:
    __slots__ = ("code", "details", "span")

    def __init__(self, code: Code, span: Span | None = None, **details: str | int) -> None:
        self.code = code
        self.span = span
        self.details = details

    @property
    def identity(self) -> tuple[Code, str]:
        """The same for notices that say the same, wherever they say it."""
        return self.code, repr(self.details)


class Refusal(Exception):
    """whatlogs cannot go on with this puzzle. It is no JavaScript throw, so `catch` cannot swallow it."""

    def __init__(self, code: Problem, span: Span | None = None, **details: str | int) -> None:
        super().__init__(code, details)
        self.notice = Notice(code, span, **details)


class EarlyError(Refusal):
    """The real engine certainly throws a SyntaxError for this text. The `message` detail is V8's."""


def not_modelled(what: str, span: Span | None = None) -> Refusal:
    return Refusal(Problem.NOT_MODELLED, span, what=what)
