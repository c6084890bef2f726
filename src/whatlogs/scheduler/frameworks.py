"""Recognises the jobs of Vue and React in a run's events, before those are moved out of the packages.

Production builds have no names, so a job is known by its package and by traits of its code that minifying keeps.
One that is not recognised gets no role and no rule.
"""

from __future__ import annotations

import re
from collections import defaultdict

from whatlogs.events import (
    Called,
    Ended,
    Event,
    JobInfo,
    JobKind,
    PageChanged,
    PromiseInfo,
    Queued,
    Returned,
    Role,
    Started,
    Waiting,
)
from whatlogs.model.rules.frameworks import FrameworkRule
from whatlogs.model.source import Span

VUE, REACT = ("vue", "@vue/runtime-core"), ("react-dom", "scheduler")
VUE3_FLUSH = re.compile(r"try\s*\{\s*for\b.*\.(?:flags|active)\b.*\bfinally\b", re.DOTALL)
VUE2_FLUSH = re.compile(r"\.slice\(0\).{0,40}\.length\s*=\s*0", re.DOTALL)
NEXT_TICK = re.compile(r"then\(this\s*\?")
BEFORE_AN_EFFECT = re.compile(r"\.create\b[^(){}]*\Z")
COMPONENT_NAME = re.compile(r"[A-Z]|render\Z")
UPDATE = re.compile(r"(?:set[A-Z]\w*|dispatch|forceUpdate|render)\s*\(")
LOOK_BEHIND = 120
LONGEST_FLUSH = 2_000


def package_of(span: Span | None) -> str:
    return span.source.library.name if span and span.source.library else ""


def name_framework_jobs(events: list[Event]) -> None:
    """Gives the events their roles and rules."""
    roles = _react_roles(events)
    flush_sites: set[Span | None] = set()
    calls: list[Called] = []
    for event in events:
        if isinstance(event, Called):
            calls.append(event)
        elif isinstance(event, Returned):
            calls.pop()
        if isinstance(job := getattr(event, "job", None), JobInfo) and (role := roles.get(job.id) or _vue_role(job)):
            api = "nextTick" if role is Role.VUE_NEXT_TICK else job.api
            vars(event)["job"] = job._replace(role=role, api=api)
            if role is Role.VUE_FLUSH and isinstance(event, Queued):
                is_mounting = calls and calls[-1].span and calls[-1].span.text.startswith("mount(")  # not a change
                event.rule = event.rule if is_mounting else FrameworkRule.VUE_BATCHES_UPDATES
                flush_sites.add(job.site)
        if isinstance(promise := getattr(event, "promise", None), PromiseInfo) and promise.site in flush_sites:
            vars(event)["promise"] = promise._replace(role=Role.VUE_FLUSH)
            if isinstance(event, Waiting):
                event.rule = FrameworkRule.NEXT_TICK_FOLLOWS_THE_FLUSH
    _mark_react_updates(events)


def _vue_role(job: JobInfo) -> Role | None:
    if not job.site or package_of(job.site) not in VUE or job.api != "then":
        return None
    if NEXT_TICK.match(job.site.text):
        return Role.VUE_NEXT_TICK
    code = job.code.text[:LONGEST_FLUSH] if job.code and package_of(job.code) in VUE else ""
    return Role.VUE_FLUSH if VUE3_FLUSH.search(code) or VUE2_FLUSH.search(code) else None


def _react_roles(events: list[Event]) -> dict[int, Role]:
    """Names React's jobs by what each does, and marks the calls of effects."""
    roles: dict[int, Role] = {}
    running: defaultdict[int, list[int]] = defaultdict(list)
    for event in events:
        jobs = running[event.agent]
        if isinstance(event, Queued | Waiting | Started) and _is_reacts(event.job):
            roles.setdefault(event.job.id, Role.REACT_SCHEDULER)
        if isinstance(event, Started):
            jobs.append(event.job.id)
        elif isinstance(event, Ended):
            jobs.pop()
        elif package_of(event.span) in REACT and jobs:
            is_own = isinstance(event, Called) and not package_of(event.code)
            if is_own and _follows(BEFORE_AN_EFFECT, event.span):
                event.rule = FrameworkRule.EFFECTS_FOLLOW_THE_RENDER
                if roles.get(jobs[-1]) is Role.REACT_SCHEDULER:
                    roles[jobs[-1]] = Role.REACT_EFFECTS
            elif jobs[-1] in roles and (isinstance(event, PageChanged) or (is_own and _is_component(event))):
                roles[jobs[-1]] = Role.REACT_RENDER
    return roles


def _is_reacts(job: JobInfo) -> bool:
    """Not a frame or an observer's callback, which React only causes by changing the page."""
    is_message = job.kind is JobKind.EVENT and package_of(job.site) == "scheduler"
    return is_message or (package_of(job.site) in REACT and package_of(job.code) in REACT)


def _is_component(event: Event) -> bool:
    return isinstance(event, Called) and bool(COMPONENT_NAME.match(event.name))


def _follows(pattern: re.Pattern[str], span: Span | None) -> bool:
    return bool(span and pattern.search(span.source.text, max(0, span.start - LOOK_BEHIND), span.start))


def _mark_react_updates(events: list[Event]) -> None:
    """Marks each job that an update schedules, unless the call renders on the spot, as a legacy root's may."""
    scheduled: list[Event] | None = None
    for event in events:
        if isinstance(event, Called):
            into_react = package_of(event.code) in ("react", "react-dom")
            scheduled = [] if into_react and event.span and UPDATE.match(event.span.text) else None
        elif isinstance(event, PageChanged):
            scheduled = None
        elif isinstance(event, Queued | Waiting) and scheduled is not None and event.job.role:
            scheduled.append(event)
        elif isinstance(event, Returned):
            for each in scheduled or ():
                each.rule = FrameworkRule.REACT_BATCHES_UPDATES
            scheduled = None
