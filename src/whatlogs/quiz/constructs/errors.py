"""Throws and rejections, caught or not."""

from whatlogs.quiz.constructs.async_functions import declare, pause
from whatlogs.quiz.constructs.promises import catch, thens
from whatlogs.quiz.constructs.values import LOG_ERROR, rejection
from whatlogs.quiz.layout import Statements, arrow, chain, listed, try_statement
from whatlogs.quiz.levels import Level
from whatlogs.quiz.writer import Construct, PuzzleWriter, in_browser, in_node


def failure(writer: PuzzleWriter) -> str:
    """The last statement of a function whose promise rejects."""
    if writer.reaches(Level.HARD) and writer.dice.chance(0.4):
        return f"return {rejection(writer)};"
    return f"throw {writer.error()};"


def caught_rejection(writer: PuzzleWriter) -> Statements:
    return [chain(rejection(writer), [*thens(writer, 1), catch()])]


def throwing_executor(writer: PuzzleWriter) -> Statements:
    body = [writer.dice.pick(("resolve();", writer.log())), f"throw {writer.error()};"]
    reactions = listed([writer.callback(), arrow([LOG_ERROR], "error")])
    return [chain(f"new Promise({arrow(body, 'resolve')})", [f".then({reactions})"])]


def recovering_chain(writer: PuzzleWriter) -> Statements:
    failing = f".then({arrow([writer.log(), failure(writer)])})"
    passed = f".{writer.dice.pick(('then', 'finally'))}({writer.callback()})"
    return [chain("Promise.resolve()", [failing, passed, catch(), *thens(writer, 1)])]


def awaited_failure(writer: PuzzleWriter) -> Statements:
    inner = declare(writer, [pause(writer) if writer.dice.chance(0.5) else writer.log(), failure(writer)])
    cleanup = [writer.log()] if writer.dice.chance(0.5) else []
    return [f"{declare(writer, [try_statement([f'await {inner};', writer.log()], [LOG_ERROR], cleanup)])};"]


def returned_from_try(writer: PuzzleWriter) -> Statements:
    attempt = f"{writer.dice.pick(('return', 'return await'))} {rejection(writer)};"
    call = declare(writer, [try_statement([attempt], [writer.log()], [writer.log()])])
    return [chain(call, [*thens(writer, 1), catch()])]


def uncaught_throw(writer: PuzzleWriter) -> Statements:
    return [f"setTimeout({arrow([*writer.body(), f'throw {writer.error()};'])}, {writer.delay()});"]


def process_listener(writer: PuzzleWriter) -> Statements:
    event = writer.dice.pick(("uncaughtException", "unhandledRejection"))
    cause = uncaught_throw(writer) if event == "uncaughtException" else [writer.soon([f"{rejection(writer)};"])]
    return [f"process.on('{event}', {arrow([LOG_ERROR], 'error')});", *cause]


def window_listener(writer: PuzzleWriter) -> Statements:
    listener = arrow(["event.preventDefault();", "console.log(event.reason.message);"], "event")
    return [
        f"window.addEventListener('unhandledrejection', {listener});",
        writer.soon([writer.log(), f"{rejection(writer)};"]),
    ]


CONSTRUCTS = (
    Construct(caught_rejection, "errors", Level.WARM_UP, nests=True),
    Construct(throwing_executor, "errors", Level.EASY),
    Construct(recovering_chain, "errors", Level.MEDIUM),
    Construct(awaited_failure, "errors", Level.MEDIUM),
    Construct(returned_from_try, "errors", Level.HARD, once=True),
    Construct(uncaught_throw, "errors", Level.HARD, once=True),
    Construct(process_listener, "errors", Level.BRUTAL, in_node, once=True),
    Construct(window_listener, "errors", Level.BRUTAL, in_browser, once=True),
)
