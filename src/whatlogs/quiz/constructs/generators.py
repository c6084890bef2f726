"""Generators, async generators and `for await`."""

from whatlogs.quiz.constructs.async_functions import declare, pause
from whatlogs.quiz.constructs.values import LOG_VALUE
from whatlogs.quiz.layout import Statements, arrow, block, try_statement
from whatlogs.quiz.levels import Level
from whatlogs.quiz.writer import Construct, PuzzleWriter


def declare_generator(writer: PuzzleWriter, keyword: str, body: Statements) -> str:
    name = writer.name("produce")
    writer.declarations.append(block(f"{keyword}* {name}()", body))
    return f"{name}()"


def item(writer: PuzzleWriter) -> str:
    return writer.dice.pick(("{}", "{}", "Promise.resolve({})")).format(writer.label())


def async_generator(writer: PuzzleWriter) -> str:
    """Declares an async generator that yields two labels, and gives a call of it."""
    between = writer.log() if writer.dice.chance(0.5) else pause(writer)
    body = [writer.log(), f"yield {item(writer)};", between, f"yield {item(writer)};"]
    if writer.reaches(Level.BRUTAL) and writer.dice.chance(0.4):
        body = [try_statement(body, [], [writer.log()])]
    call = declare_generator(writer, "async function", body)
    if writer.reaches(Level.BRUTAL) and writer.dice.chance(0.3):
        return declare_generator(writer, "async function", [f"yield* {call};"])
    return call


def resumed_later(writer: PuzzleWriter) -> Statements:
    steps = writer.name("steps")
    call = declare_generator(writer, "function", [writer.log(), "yield;", *writer.body()])
    return [f"const {steps} = {call};", *writer.dice.shuffled([f"{steps}.next();", writer.soon([f"{steps}.next();"])])]


def for_await(writer: PuzzleWriter, iterable: str) -> Statements:
    body = [LOG_VALUE, "break;"] if writer.reaches(Level.BRUTAL) and writer.dice.chance(0.4) else [LOG_VALUE]
    return [f"{declare(writer, [block(f'for await (const value of {iterable})', body), writer.log()])};"]


def for_await_array(writer: PuzzleWriter) -> Statements:
    return for_await(writer, f"[{item(writer)}, {item(writer)}]")


def for_await_generator(writer: PuzzleWriter) -> Statements:
    return for_await(writer, async_generator(writer))


def queued_requests(writer: PuzzleWriter) -> Statements:
    stream = writer.name("stream")
    start = f"const {stream} = {async_generator(writer)};"
    requests = ["next()", f"return({writer.label()})" if writer.dice.chance(0.4) else "next()"]
    return [start, *(f"{stream}.{request}.then({arrow([LOG_VALUE], '{ value }')});" for request in requests)]


CONSTRUCTS = (
    Construct(resumed_later, "generators", Level.EASY, once=True),
    Construct(for_await_array, "generators", Level.HARD, once=True),
    Construct(for_await_generator, "generators", Level.HARD),
    Construct(queued_requests, "generators", Level.BRUTAL),
)
