"""What `check` found, as plain data that can cross between processes."""

from __future__ import annotations

from dataclasses import dataclass, field
from enum import StrEnum

from whatlogs.model.notices import Notice, Problem
from whatlogs.model.records import NamedTuple

FAILURES = (Problem.INTERNAL_ERROR, Problem.OUT_OF_MEMORY)  # of whatlogs itself


class Status(StrEnum):
    OK = "ok"
    WRONG = "wrong"
    RACY = "racy"
    UNCLAIMED = "unclaimed"
    UNCHECKED = "unchecked"


class Ground(StrEnum):
    """Why a claim has its status. Each has a sentence in every language; the comments list the details."""

    ORDER = "order"
    SPELLING = "spelling"
    VALUE = "value"
    MISSING_LINES = "missing-lines"
    EXTRA_LINES = "extra-lines"
    DIFFERENT = "different"
    OTHER_OPTION = "other-option"  # letter
    TRUE_ELSEWHERE = "true-elsewhere"  # runtime
    RACE = "race"  # count
    RACE_OF_MORE = "race-of-more"  # count: the orders that an incomplete search found
    ONLY_WHEN_STALLED = "only-when-stalled"
    UNREADABLE = "unreadable"
    PARTIAL = "partial"
    HEDGED = "hedged"
    FRAGMENT = "fragment"
    THROWS = "throws"  # error
    NO_ANSWER = "no-answer"  # the verdict's notice says why
    ASSUMES = "assumes"  # likewise
    NEEDS_PAGE = "needs-page"
    CUT_OFF = "cut-off"
    OUT_OF_FUEL = "out-of-fuel"  # fuel
    INEXACT_BLOCK = "inexact-block"
    SEARCH_INCOMPLETE = "search-incomplete"
    OTHER_ENGINE = "other-engine"
    NO_ERROR = "no-error"
    OTHER_ERROR = "other-error"  # error
    NOT_REACHED = "not-reached"
    NOT_A_VALUE = "not-a-value"
    VARIES = "varies"
    USER_ACTS = "user-acts"
    UNCLEAR_CONTEXT = "unclear-context"
    SEVERAL_FILES = "several-files"
    CRASHED = "crashed"


class Safety(StrEnum):
    """Whether `--fix` makes a correction unasked."""

    SAFE = "safe"  # it reorders lines, or rewrites a puzzle file's block
    UNSAFE = "unsafe"  # it changes a value, though the mistake may be in the code


class SourceLine(NamedTuple):
    """A line of a note, and the stretch of it that belongs to a claim."""

    number: int
    text: str
    start: int
    end: int


@dataclass
class Verdict:
    """`line` and `end_line` are the snippet's. For a file that cannot be read, both are 1."""

    path: str
    line: int
    end_line: int
    status: Status
    claim_line: int | None = None
    runtime: str | None = None
    claimed: list[str] | None = None
    actual: list[str] | None = None
    ground: Ground | None = None
    details: dict[str, str | int] = field(default_factory=dict)
    notice: Notice | None = None  # without its span
    admitted: bool = False  # the note itself says that the order can vary
    excerpt: list[SourceLine] = field(default_factory=list)  # of a claim that is not `ok`
    is_known: bool = False  # the baseline lists it
    prints: bool = False  # of an unclaimed snippet: it has a call that prints
    # The rest are set for a wrong claim.
    fix: Safety | None = None
    is_whole_file: bool = False  # the snippet is a puzzle file
    runs_alone: bool = False  # its lines print the output with no earlier snippet, page or prelude

    def can_fail(self, *, strict: bool) -> bool:
        """Whether the claim fails a check that has no baseline."""
        failing = (Status.WRONG, Status.RACY, Status.UNCHECKED) if strict else (Status.WRONG,)
        return self.status in failing and not self.is_error

    @property
    def is_about_the_file(self) -> bool:
        """None of it could be checked."""
        return self.status is Status.UNCHECKED and self.claim_line is None

    @property
    def is_error(self) -> bool:
        """The text was not read, or whatlogs failed on it. That says nothing of the note, and must not pass."""
        problem = self.notice.code if self.notice else None
        return self.is_about_the_file or problem in (*FAILURES, Problem.SOURCE_TOO_LARGE)


@dataclass
class FileReport:
    path: str
    verdicts: list[Verdict]
    rewritten: tuple[str, str] | None = None  # the text before and after fixing
    fixed_lines: list[int] = field(default_factory=list)  # of claims that were rewritten
    added_output: bool = False
    write_error: str | None = None
