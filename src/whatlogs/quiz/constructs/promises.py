"""Promise chains, adoption and combinators."""

from whatlogs.quiz.constructs.values import LOG_ERROR, LOG_VALUE, fulfilling, rejection, thenable
from whatlogs.quiz.draft import CURRENT, Construct, Draft
from whatlogs.quiz.layout import Statements, arrow, chain, listed
from whatlogs.quiz.levels import Level


def thens(draft: Draft, most: int) -> list[str]:
    return [f".then({draft.callback()})" for _ in range(draft.dice.between(1, most))]


def catch() -> str:
    return f".catch({arrow([LOG_ERROR], 'error')})"


def plain_chain(draft: Draft) -> Statements:
    return [chain("Promise.resolve()", [f".then({draft.callback()})", *thens(draft, 1 + draft.level.rank // 2)])]


def executor(draft: Draft) -> Statements:
    settle = "resolve();"
    if draft.reaches(Level.EASY) and draft.dice.chance(0.3):
        settle = f"setTimeout(resolve, {draft.delay()});"
    body = draft.dice.shuffled([draft.log(), settle])
    return [chain(f"new Promise({arrow(body, 'resolve')})", thens(draft, 2))]


def branches(draft: Draft) -> Statements:
    name = draft.name("promise")
    start = f"const {name} = Promise.resolve().then({draft.callback()});"
    return [start, chain(name, thens(draft, 2)), chain(name, thens(draft, 1))]


def settled_later(draft: Draft) -> Statements:
    name, resolve = draft.name("gate"), draft.name("release")
    return [
        f"let {resolve};",
        f"const {name} = new Promise((resolve) => ({resolve} = resolve));",
        chain(name, thens(draft, 2)),
        draft.soon([f"{resolve}();", draft.log()]),
    ]


def returning_chain(draft: Draft) -> Statements:
    body = [draft.log(), f"return {fulfilling(draft)};"]
    return [
        chain(
            "Promise.resolve()", [f".{draft.dice.pick(('then', 'then', 'finally'))}({arrow(body)})", *thens(draft, 2)]
        )
    ]


def inner_chain(draft: Draft) -> Statements:
    inner = draft.dice.pick(("return ", "")) + chain("Promise.resolve()", thens(draft, 2))
    return [chain("Promise.resolve()", [f".then({arrow([draft.log(), inner])})", *thens(draft, 1)])]


def cleanup(draft: Draft) -> Statements:
    calls = [f".finally({draft.callback()})", f".then({arrow([LOG_VALUE], 'value')})"]
    return [chain(f"Promise.resolve({draft.label()})", calls)]


def adoption(draft: Draft) -> Statements:
    head = draft.dice.pick(("new Promise((resolve) => resolve({}))", "Promise.resolve({})"))
    return [chain(head.format(fulfilling(draft)), [f".then({draft.callback()})", *thens(draft, 1)])]


def resolved_thenable(draft: Draft) -> Statements:
    return [chain(f"Promise.resolve({thenable(draft)})", thens(draft, 2))]


def contestant(draft: Draft) -> str:
    forms = (
        "{}",
        "Promise.resolve({})",
        "Promise.resolve().then(() => {})",
        f"new Promise((resolve) => setTimeout(resolve, {draft.delay()}, {{}}))",
    )
    return draft.dice.pick(forms).format(draft.label())


def combinator(draft: Draft) -> Statements:
    method = draft.dice.pick(("all", "race", "allSettled", "any") if draft.runtime in CURRENT else ("all", "race"))
    fails = draft.dice.chance(0.4)
    items = draft.dice.shuffled([contestant(draft), rejection(draft) if fails else contestant(draft)])
    if method == "all":
        reaction = arrow(["console.log(values.join(''));"], "values")
    elif method == "allSettled":
        reaction = draft.callback()
    else:
        reaction = arrow([LOG_VALUE], "value")
    return [chain(f"Promise.{method}([{listed(items)}])", [f".then({reaction})", *([catch()] if fails else [])])]


CONSTRUCTS = (
    Construct(executor, "promises", Level.WARM_UP, nests=True),
    Construct(plain_chain, "promises", Level.EASY, nests=True),
    Construct(branches, "promises", Level.MEDIUM),
    Construct(settled_later, "promises", Level.MEDIUM, once=True),
    Construct(inner_chain, "promises", Level.MEDIUM),
    Construct(combinator, "promises", Level.MEDIUM),
    Construct(returning_chain, "promises", Level.HARD),
    Construct(cleanup, "promises", Level.HARD),
    Construct(adoption, "promises", Level.HARD),
    Construct(resolved_thenable, "promises", Level.HARD),
)
