"""Judges the claims about a snippet's whole output: first those that hold, and then the faults in the rest."""

from __future__ import annotations

import re

from whatlogs.model.verdicts import Ground, Status
from whatlogs.notes import phrases
from whatlogs.notes.claims.claim import Claim
from whatlogs.notes.claims.labels import MARKUP, is_label
from whatlogs.notes.claims.runtimes import Runtimes, by_runtimes, named_in
from whatlogs.notes.finding.running import has_one_reading
from whatlogs.notes.judging.agreement import agreement
from whatlogs.notes.judging.findings import Finding, unchecked
from whatlogs.notes.judging.merging import without_overlaps, worst_of_each
from whatlogs.notes.judging.refutation import is_plainly_announced, refutations
from whatlogs.notes.judging.trials import Trials
from whatlogs.notes.reading.spread import printed_values
from whatlogs.notes.reading.tokens import key_of


def judge_outputs(trials: Trials, claims: list[Claim]) -> list[Finding]:
    """One finding for each stretch of text that states the output. `claims` are the places where one may begin."""
    claims = [claim for claim in claims if claim.is_formal] or [claim for claim in claims if not claim.is_question]
    return _judge_program(trials, claims) if trials.snippet.files else _judge_claims(trials, claims)


def _judge_program(trials: Trials, claims: list[Claim]) -> list[Finding]:
    """A claim beside one of several files may be about that file's share of the output, and then cannot be refuted."""
    snippet = trials.snippet
    answers = [claim for claim in claims if claim.is_formal or is_plainly_announced(claim)]
    if not snippet.program:
        return without_overlaps([unchecked(claim.parts[0], Ground.SEVERAL_FILES) for claim in answers])
    end = max(file.lines[-1].start for file in snippet.files)
    is_clear = has_one_reading(snippet, snippet.program)
    is_entry = snippet.files[0].lines[0] in snippet.lines

    def is_sure(finding: Finding) -> bool:
        start = finding.spans[0].start
        is_outside = start > snippet.lines[-1].end
        is_share = finding.ground is Ground.MISSING_LINES and not (is_outside and (is_entry or start > end))
        return finding.status is not Status.WRONG or (is_clear and not is_share and (is_outside or is_entry))

    findings = _judge_claims(trials, answers)
    return [each if is_sure(each) else unchecked(each.spans[0], Ground.SEVERAL_FILES) for each in findings]


def _judge_claims(trials: Trials, claims: list[Claim]) -> list[Finding]:
    results = [pair for group in by_runtimes(claims, trials.snippet).items() for pair in _judge_group(trials, *group)]
    by_claim: dict[Claim, list[Finding]] = {}
    for claim, finding in results:
        by_claim.setdefault(claim, []).append(finding)
    worst = {claim: worst_of_each(findings) for claim, findings in by_claim.items()}
    best = {claim: findings[0] for claim, findings in worst.items()}
    readings = sorted(best, key=lambda claim: _rank(claim, best), reverse=True)
    kept = without_overlaps([best[claim] for claim in readings])
    chosen = [claim for claim in readings if any(best[claim] is each for each in kept)]
    chosen = [claim for claim in chosen if not _is_a_remark(claim, best[claim])]
    answers = [claim for claim in chosen if _is_an_answer(claim, best[claim])]
    return [finding for claim in answers or chosen[:1] for finding in worst[claim]]


def _judge_group(trials: Trials, runtimes: Runtimes, claims: list[Claim]) -> list[tuple[Claim, Finding]]:
    matched = agreement(trials, claims, runtimes)
    rest = [claim for claim in claims if claim not in matched]
    for other in trials.alternatives(runtimes) if not any(each.holds for each in matched.values()) else ():
        if found := agreement(other, [claim for claim in rest if claim.is_firm], runtimes):
            matched |= found
            break
    spans = [span for finding in matched.values() for span in finding.spans]
    rest = [claim for claim in rest if claim not in matched and not any(s.start <= claim.start < s.end for s in spans)]
    return [*matched.items(), *refutations(trials, rest, runtimes)]


def _rank(claim: Claim, findings: dict[Claim, Finding]) -> tuple[bool, int, bool, int, bool, int]:
    """Which of several readings of one text counts: one that holds, then the fullest, then the firmest."""
    finding = findings[claim]
    # The end of a list that holds is no answer by itself, if the list begins with a line too many.
    is_tail = not claim.is_firm and any(
        other.status is Status.WRONG and other.ground is Ground.EXTRA_LINES and other.overlaps(finding)
        for other in findings.values()
    )
    is_wrong = finding.status is Status.WRONG
    was_read = finding.ground is not Ground.UNREADABLE
    return finding.holds and not is_tail, _known_lines(finding), was_read, claim.confidence, is_wrong, claim.start


def _known_lines(finding: Finding) -> int:
    """How many of the claimed lines are printed at all."""
    printed = set(map(key_of, printed_values(finding.actual or ())))
    return sum(key_of(line) in printed for line in finding.claimed or ())


def _is_a_remark(claim: Claim, finding: Finding) -> bool:
    """A sentence that only happens to have such a word as "returns" or "result" in it."""
    if finding.status is not Status.UNCHECKED or claim.closed or _known_lines(finding) > 1:
        return False
    label = MARKUP.sub(" ", claim.label).strip()
    if not phrases.CUE.search(label):
        return False
    is_of_printing = phrases.has_strong_cue(label)
    opens_with_a_value = phrases.VALUE_START.match(claim.parts[0].text)
    if label.endswith((":", "：")):
        return not (is_of_printing or phrases.BARE_HEADING.fullmatch(label))
    if phrases.BARE_HEADING.fullmatch(re.sub("[为是]| is$", "", label)):
        return claim.is_sentence and not opens_with_a_value
    return not (is_of_printing and opens_with_a_value and finding.actual != [])


def _is_an_answer(claim: Claim, finding: Finding) -> bool:
    """As opposed to a guess or a step of an explanation, which is only reported if the snippet has no answer."""
    if claim.is_guess:
        return False
    if finding.status is not Status.UNCHECKED or claim.is_formal:
        return True
    is_announced = is_plainly_announced(claim)
    stands_out = (claim.closed and claim.is_firm) or (is_announced and named_in(claim.label) is not None)
    lists_output = _known_lines(finding) > 1 and (is_announced or (claim.is_firm and not claim.is_sentence))
    return lists_output or (stands_out and not is_label(claim.parts[0].text))
