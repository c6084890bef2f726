"""The plain ways to defer a callback, and what else timers can do."""

from whatlogs.quiz.draft import CURRENT, SHORT_DELAY, Construct, Draft
from whatlogs.quiz.layout import Statements, arrow, block
from whatlogs.quiz.levels import Level


def timeout(draft: Draft) -> Statements:
    return [f"setTimeout({draft.callback()}, {draft.delay()});"]


def then(draft: Draft) -> Statements:
    return [f"Promise.resolve().then({draft.callback()});"]


def microtask(draft: Draft) -> Statements:
    return [f"queueMicrotask({draft.callback()});"]


def cancelled_timeout(draft: Draft) -> Statements:
    timer = draft.name("timer")
    start = f"const {timer} = setTimeout({draft.callback()}, {draft.delay()});"
    return [start, draft.soon([draft.log(), f"clearTimeout({timer});"])]


def interval(draft: Draft) -> Statements:
    beats, timer = draft.name("beats"), draft.name("interval")
    body = [*draft.body(), f"if (++{beats} === 2) clearInterval({timer});"]
    return [f"let {beats} = 0;", f"const {timer} = setInterval({arrow(body)}, {draft.dice.pick((0, SHORT_DELAY))});"]


def loop(draft: Draft) -> Statements:
    head = f"for ({draft.dice.pick(('var', 'let'))} i = 0; i < 2; i++)"
    return [block(head, [draft.soon([f"console.log({draft.label()} + i);"])])]


CONSTRUCTS = (
    Construct(timeout, "basics", Level.WARM_UP, nests=True),
    Construct(then, "basics", Level.WARM_UP, nests=True),
    Construct(microtask, "basics", Level.EASY, CURRENT, nests=True),
    Construct(timeout, "timers", Level.WARM_UP, nests=True),
    Construct(loop, "timers", Level.EASY, once=True),
    Construct(cancelled_timeout, "timers", Level.EASY),
    Construct(interval, "timers", Level.MEDIUM, once=True),
)
