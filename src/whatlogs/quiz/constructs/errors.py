"""Throws and rejections, caught or not."""

from whatlogs.quiz.constructs.async_functions import declare, pause
from whatlogs.quiz.constructs.promises import catch, thens
from whatlogs.quiz.constructs.values import LOG_ERROR, rejection
from whatlogs.quiz.draft import BROWSER, NODE, Construct, Draft
from whatlogs.quiz.layout import Statements, arrow, chain, listed, try_statement
from whatlogs.quiz.levels import Level


def failure(draft: Draft) -> str:
    """The last statement of a function whose promise rejects."""
    if draft.reaches(Level.HARD) and draft.dice.chance(0.4):
        return f"return {rejection(draft)};"
    return f"throw {draft.error()};"


def caught_rejection(draft: Draft) -> Statements:
    return [chain(rejection(draft), [*thens(draft, 1), catch()])]


def throwing_executor(draft: Draft) -> Statements:
    body = [draft.dice.pick(("resolve();", draft.log())), f"throw {draft.error()};"]
    reactions = listed([draft.callback(), arrow([LOG_ERROR], "error")])
    return [chain(f"new Promise({arrow(body, 'resolve')})", [f".then({reactions})"])]


def recovering_chain(draft: Draft) -> Statements:
    failing = f".then({arrow([draft.log(), failure(draft)])})"
    passed = f".{draft.dice.pick(('then', 'finally'))}({draft.callback()})"
    return [chain("Promise.resolve()", [failing, passed, catch(), *thens(draft, 1)])]


def awaited_failure(draft: Draft) -> Statements:
    inner = declare(draft, [pause(draft) if draft.dice.chance(0.5) else draft.log(), failure(draft)])
    cleanup = [draft.log()] if draft.dice.chance(0.5) else []
    return [f"{declare(draft, [try_statement([f'await {inner};', draft.log()], [LOG_ERROR], cleanup)])};"]


def returned_from_try(draft: Draft) -> Statements:
    attempt = f"{draft.dice.pick(('return', 'return await'))} {rejection(draft)};"
    call = declare(draft, [try_statement([attempt], [draft.log()], [draft.log()])])
    return [chain(call, [*thens(draft, 1), catch()])]


def uncaught_throw(draft: Draft) -> Statements:
    return [f"setTimeout({arrow([*draft.body(), f'throw {draft.error()};'])}, {draft.delay()});"]


def process_listener(draft: Draft) -> Statements:
    event = draft.dice.pick(("uncaughtException", "unhandledRejection"))
    cause = uncaught_throw(draft) if event == "uncaughtException" else [draft.soon([f"{rejection(draft)};"])]
    return [f"process.on('{event}', {arrow([LOG_ERROR], 'error')});", *cause]


def window_listener(draft: Draft) -> Statements:
    listener = arrow(["event.preventDefault();", "console.log(event.reason.message);"], "event")
    return [
        f"window.addEventListener('unhandledrejection', {listener});",
        draft.soon([draft.log(), f"{rejection(draft)};"]),
    ]


CONSTRUCTS = (
    Construct(caught_rejection, "errors", Level.WARM_UP, nests=True),
    Construct(throwing_executor, "errors", Level.EASY),
    Construct(recovering_chain, "errors", Level.MEDIUM),
    Construct(awaited_failure, "errors", Level.MEDIUM),
    Construct(returned_from_try, "errors", Level.HARD, once=True),
    Construct(uncaught_throw, "errors", Level.HARD, once=True),
    Construct(process_listener, "errors", Level.BRUTAL, NODE, once=True),
    Construct(window_listener, "errors", Level.BRUTAL, BROWSER, once=True),
)
