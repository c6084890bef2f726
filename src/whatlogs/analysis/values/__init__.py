"""Picks the reasons that best explain a printed value or an uncaught error."""

from __future__ import annotations

from collections.abc import Sequence

from whatlogs.model.provenance import Provenance, ValueReason
from whatlogs.model.results import Run
from whatlogs.model.rules import Rule

MOST_REASONS = 3
SURPRISING = 3
OUTSHONE_BY = 4  # a reason this much less surprising than the best one would only distract from it
FAMILIES = ("this-", "prototype-", "-is-hoisted", "-equality")


def reasons_for(run: Run, position: int) -> list[ValueReason]:
    """Why the line at this index shows what it does, most telling first. A dull line has no reasons."""
    return _most_telling(run.provenance, run.provenance.lines.get(position, ())) if run.provenance else []


def reasons_for_error(run: Run, position: int = 0) -> list[ValueReason]:
    """Why the uncaught error at this index was thrown, most telling first."""
    return _most_telling(run.provenance, run.provenance.errors.get(position, ())) if run.provenance else []


def plain_reasons(run: Run, position: int) -> list[ValueReason]:
    """The best of the reasons for a line that surprise nobody, for a puzzle that has no others."""
    reasons = run.provenance.lines.get(position, ()) if run.provenance else ()
    return sorted(reasons, key=lambda reason: reason.surprise)[-1:]


def _most_telling(provenance: Provenance, reasons: Sequence[ValueReason]) -> list[ValueReason]:
    """One reason for each rule. Of equal ones, the latest is nearest to the output."""
    ranked = sorted(reasons, key=lambda reason: reason.surprise)[::-1]
    if ranked and ranked[0].surprise < SURPRISING:
        return _in_contrast(provenance, ranked)
    best: dict[Rule, ValueReason] = {}
    for reason in ranked:
        if reason.surprise >= max(SURPRISING, ranked[0].surprise - OUTSHONE_BY):
            best.setdefault(reason.rule, reason)
    return list(best.values())[:MOST_REASONS]


def _in_contrast(provenance: Provenance, ranked: Sequence[ValueReason]) -> list[ValueReason]:
    """What is usual is worth saying in a puzzle that also shows the exception."""
    outputs = (*provenance.lines.values(), *provenance.errors.values())
    topics = {_family(each.rule) for reasons in outputs for each in reasons if each.surprise > SURPRISING}
    return [reason for reason in ranked if _family(reason.rule) in topics][:1]


def _family(rule: Rule) -> str:
    return next((family for family in FAMILIES if family in rule), rule)
