"""One snippet's verdict, from all that its note says about it."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from whatlogs.notes.claims import claims_of
from whatlogs.notes.claims.claim import Claim, Footing
from whatlogs.notes.claims.runtimes import Runtimes, named_in, required_by, surroundings, with_old_version
from whatlogs.notes.finding.scanning import without_comments
from whatlogs.notes.finding.snippets import Snippet
from whatlogs.notes.judging.findings import Finding, overlap, unchecked
from whatlogs.notes.judging.margins import judge_margins
from whatlogs.notes.judging.trials import Doubt, Trials
from whatlogs.notes.judging.whole import Refutation, confirmed, is_guess
from whatlogs.notices import Refusal
from whatlogs.verdicts import Ground, Status

MAY_PRINT = re.compile(r"\b(?:console|alert|stdout|throw)\b")
ELISION = re.compile(r"(?m)^\s*(?://|/\*)\s*(?:\.\.\.|…|省略|同上|等价于|相当于|等同于|(?i:equivalent|same as))")
STUB = re.compile(r"\{\s*(?:(?://.*\n|/\*.*?\*/)\s*)++\}|TODO|\byour (?:code|regexp)")  # a body that is only a comment
STORED = re.compile(r"\b(?:localStorage|sessionStorage|cookie)\b")  # an earlier snippet may have written to it
TOP_LEVEL_FUNCTION = re.compile(r"(?m)^(?:async\s+)?function[\s*]+([\w$]+)")
FRAGMENTS_PASSED = 6
LONGEST_INFORMAL = 30_000  # characters
SEVERITY = (Status.UNCLAIMED, Status.UNCHECKED, Status.OK, Status.RACY, Status.WRONG)


def judge(snippet: Snippet) -> list[Finding]:
    """One finding for each wrong claim, or else one for the snippet."""
    if _is_library(snippet) or not MAY_PRINT.search(without_comments(snippet.code)) or _is_excerpt(snippet):
        return [Finding(Status.UNCLAIMED)]
    try:
        findings = list(_Judge(snippet).findings())
    except Refusal as refusal:
        return [unchecked(snippet.lines[0], Doubt(Ground.NO_ANSWER, {}, refusal.notice))]
    wrong = [finding for finding in findings if finding.status is Status.WRONG]
    if wrong and _may_be_incomplete(snippet):
        return [unchecked(wrong[0].place or snippet.lines[0], Ground.FRAGMENT)]
    return wrong or [max(findings, key=lambda each: SEVERITY.index(each.status), default=Finding(Status.UNCLAIMED))]


def _is_library(snippet: Snippet) -> bool:
    """Folders of notes hold vendored code too, whose comments claim nothing."""
    return len(snippet.code) > LONGEST_INFORMAL and re.search(r"(?m)^\W*Output\b.*:$", snippet.code) is None


def _squeezed(snippet: Snippet) -> str:
    return re.sub(r"[\s;]", "", without_comments(snippet.code))


def _earlier_in_section(snippet: Snippet) -> Iterator[Snippet]:
    other = snippet.previous
    for _ in range(2 * FRAGMENTS_PASSED):
        if other:
            yield other
            other = other.previous


def _is_excerpt(snippet: Snippet) -> bool:
    """A walk-through quotes a puzzle piece by piece. What follows a piece is about the whole."""
    code = _squeezed(snippet)
    return not snippet.comments and any(code in whole != code for whole in map(_squeezed, _earlier_in_section(snippet)))


def _is_exercise(snippet: Snippet) -> bool:
    """Its answers are what the code should print once the reader has filled it in."""
    return STUB.search(snippet.code) is not None and "Promise" not in snippet.code


def _may_be_incomplete(snippet: Snippet) -> bool:
    """Something is left out, or the fence holds several variants of one function."""
    if snippet.is_file and re.search(r"@runtime\b", snippet.code):
        return False
    declared = Counter(TOP_LEVEL_FUNCTION.findall(snippet.code))
    code = "\n".join(snippet.code.split("\n")[: snippet.last_code_line])
    excerpt = any(
        _squeezed(snippet) in whole != _squeezed(snippet) for whole in map(_squeezed, _earlier_in_section(snippet))
    )
    return (
        excerpt
        or _is_exercise(snippet)
        or ELISION.search(code) is not None
        or STORED.search(code) is not None
        or any(count > 1 for count in declared.values())
    )


class _Judge:
    def __init__(self, snippet: Snippet) -> None:
        self._snippet = snippet
        self._trials = Trials(snippet)
        self._context = surroundings(snippet)
        self._required = required_by(snippet)

    def findings(self) -> Iterator[Finding]:
        groups = self._grouped(claims_of(self._snippet))
        results = {runtimes: self._confirmed(claims, runtimes) for runtimes, claims in groups.items()}
        agreed = [result[0] for result in results.values() if result]
        yield from agreed
        margins = [] if agreed else self._margins()
        borne_out = [*agreed, *(finding for finding in margins if finding.status is Status.OK)]
        refuted = list(self._refuted(groups, results, borne_out))
        if refuted or agreed or any(finding.status is not Status.UNCHECKED for finding in margins):
            yield from (*refuted, *margins)
        else:
            yield from self._claimed_further_on() or margins

    def _grouped(self, claims: list[Claim]) -> dict[Runtimes, list[Claim]]:
        """Claims that name no runtime are in the group of each one that is required and has no claim of its own."""
        groups: dict[Runtimes, list[Claim]] = {}
        named = {claim: named_in(claim.label) for claim in claims}
        own_block = {
            runtime for claim, each in named.items() if claim.footing is Footing.FORMAL for runtime in each or ()
        }
        for claim, runtimes in named.items():
            if claim.footing is Footing.FORMAL:
                targets = (
                    [frozenset({each}) for each in runtimes] if runtimes else [r - own_block for r in self._required]
                )
            elif self._snippet.directives and not runtimes:
                targets = self._required
            else:
                targets = [
                    with_old_version(each, claim.label, self._context)
                    for each in ([runtimes] if runtimes else self._required)
                ]
            for target in filter(None, targets):
                groups.setdefault(target, []).append(claim)
        return groups

    def _confirmed(self, claims: list[Claim], runtimes: Runtimes) -> tuple[Finding, list[Claim]] | None:
        formal = [claim for claim in claims if claim.footing is Footing.FORMAL]
        claims = formal or [claim for claim in claims if not _is_question(claim)]
        if found := confirmed(self._trials, claims, runtimes):
            return found
        firm = [claim for claim in claims if claim.footing > Footing.POSSIBLE]
        completed = self._trials.completed(self._trials.in_order(runtimes)[0]) if firm else None
        return confirmed(completed, firm, runtimes) if completed else None

    def _refuted(
        self,
        groups: dict[Runtimes, list[Claim]],
        results: dict[Runtimes, tuple[Finding, list[Claim]] | None],
        borne_out: list[Finding],
    ) -> Iterator[Finding]:
        """Beside a claim that holds, another one counts only if it is formal or names a runtime of its own."""
        any_agreed = any(results.values())
        for runtimes, claims in groups.items():
            result = results[runtimes]
            formal = [claim for claim in claims if claim.footing is Footing.FORMAL]
            if formal:
                rest = [claim for claim in formal if not result or claim not in result[1]]
            elif result:
                continue
            else:
                rest = [c for c in claims if not any_agreed or named_in(c.label) or len(self._required) > 1]
                rest = [
                    c
                    for c in rest
                    if len(self._required) > 1 or not any(overlap(f.place, c.parts[0]) for f in borne_out)
                ]
            finding = Refutation(self._trials, runtimes).of(rest) if rest else None
            if finding and not (finding.status is Status.WRONG and self._is_about_a_neighbour(rest, runtimes)):
                yield finding

    def _is_about_a_neighbour(self, claims: list[Claim], runtimes: Runtimes) -> bool:
        """It may lead into the next snippet, or follow "which is equivalent to".

        But if that neighbour has an answer of its own after it, this snippet is a variant with a wrong one.
        """
        snippet = self._snippet
        outside = [c for c in claims if c.footing > Footing.POSSIBLE and c.parts[0].start > snippet.lines[-1].end]
        for other in filter(None, (snippet.previous, snippet.following) if outside else ()):
            trials = Trials(other)
            own = [claim for claim in claims_of(other) if claim.parts[0].start > other.lines[0].start]
            if confirmed(trials, outside, runtimes) and not confirmed(trials, own, runtimes):
                return True
        return False

    def _margins(self) -> list[Finding]:
        runtimes = with_old_version(self._required[0], "", self._context)
        return list(judge_margins(self._trials, runtimes))

    def _claimed_further_on(self) -> list[Finding]:
        """The answer may come after fragments that explain the puzzle."""
        other = self._snippet.following
        for _ in range(FRAGMENTS_PASSED):
            if other is None or not self._is_fragment(other):
                break
            claims = [replace(claim, footing=Footing.POSSIBLE) for claim in claims_of(other) if not is_guess(claim)]
            if found := confirmed(self._trials, claims, self._required[0]):
                return [found[0]]
            other = other.following
        return []

    def _is_fragment(self, other: Snippet) -> bool:
        if _is_excerpt(other) or not MAY_PRINT.search(other.code):
            return True
        trials = Trials(other)
        trial = trials.of(trials.in_order(self._required[0])[0])
        return not trial.outcomes or trial.cannot_run or not trial.outcomes[0].lines


def _is_question(claim: Claim) -> bool:
    """ "Does it print a, b or b, a?" is no answer, even if one of them is right."""
    return claim.is_sentence and re.match(r"[^。.!！]*[?？]", claim.parts[0].text) is not None and not claim.options
