"""Async functions: where they pause, and what their callers wait for."""

from whatlogs.quiz.constructs.promises import thens
from whatlogs.quiz.constructs.values import fulfilling
from whatlogs.quiz.layout import Statements, block, chain
from whatlogs.quiz.levels import Level
from whatlogs.quiz.writer import Construct, PuzzleWriter


def declare(writer: PuzzleWriter, body: Statements) -> str:
    """Declares an async function, and gives a call of it."""
    name = writer.function_name()
    writer.declarations.append(block(f"async function {name}()", body))
    return f"{name}()"


def pause(writer: PuzzleWriter) -> str:
    return f"await {'null' if writer.dice.chance(0.4) else fulfilling(writer)};"


def pausing_body(writer: PuzzleWriter) -> Statements:
    body = [writer.log()]
    for _ in range(writer.dice.between(1, 2 if writer.reaches(Level.MEDIUM) else 1)):
        body += [pause(writer), *writer.body()]
    return body


def call(writer: PuzzleWriter) -> Statements:
    return [f"{declare(writer, pausing_body(writer))};"]


def call_with_then(writer: PuzzleWriter) -> Statements:
    return [chain(declare(writer, pausing_body(writer)), thens(writer, 1))]


def called_at_once(writer: PuzzleWriter) -> Statements:
    return [f"({block('async () =>', [pause(writer), *writer.body()])})();"]


def awaited_call(writer: PuzzleWriter) -> Statements:
    inner = declare(writer, pausing_body(writer) if writer.dice.chance(0.4) else writer.body())
    return [f"{declare(writer, [writer.log(), f'await {inner};', *writer.body()])};"]


def returned_promise(writer: PuzzleWriter) -> Statements:
    ending = f"{writer.dice.pick(('return', 'return', 'return await'))} {fulfilling(writer)};"
    return [chain(declare(writer, [writer.log(), ending]), thens(writer, 2))]


def parallel_calls(writer: PuzzleWriter) -> Statements:
    calls = [declare(writer, [pause(writer), *writer.body()]) for _ in range(2)]
    wait = f"await Promise.{writer.dice.pick(('all', 'race'))}([{', '.join(calls)}]);"
    return [f"{declare(writer, [wait, *writer.body()])};"]


def awaiting_loop(writer: PuzzleWriter) -> Statements:
    body = [pause(writer), f"console.log({writer.label()} + n);"]
    loops = (block("for (const n of [1, 2])", body), block("[1, 2].forEach(async (n) =>", body) + ");")
    return [f"{declare(writer, [writer.dice.pick(loops), writer.log()])};"]


def top_level_await(writer: PuzzleWriter) -> Statements:
    return [pause(writer), writer.log()]


CONSTRUCTS = (
    Construct(call, "async-await", Level.WARM_UP),
    Construct(awaited_call, "async-await", Level.EASY),
    Construct(called_at_once, "async-await", Level.EASY, nests=True),
    Construct(call_with_then, "async-await", Level.MEDIUM),
    Construct(awaiting_loop, "async-await", Level.MEDIUM, once=True),
    Construct(top_level_await, "async-await", Level.MEDIUM, lambda runtime: runtime.is_module, once=True),
    Construct(returned_promise, "async-await", Level.HARD),
    Construct(parallel_calls, "async-await", Level.HARD, once=True),
)
