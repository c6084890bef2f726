"""Async functions: where they pause, and what their callers wait for."""

from whatlogs.quiz.constructs.promises import thens
from whatlogs.quiz.constructs.values import fulfilling
from whatlogs.quiz.draft import Construct, Draft
from whatlogs.quiz.layout import Statements, block, chain
from whatlogs.quiz.levels import Level
from whatlogs.runtimes import NODE_ESM


def declare(draft: Draft, body: Statements) -> str:
    """Declares an async function, and gives a call of it."""
    name = draft.function_name()
    draft.declarations.append(block(f"async function {name}()", body))
    return f"{name}()"


def pause(draft: Draft) -> str:
    return f"await {'null' if draft.dice.chance(0.4) else fulfilling(draft)};"


def pausing_body(draft: Draft) -> Statements:
    body = [draft.log()]
    for _ in range(draft.dice.between(1, 2 if draft.reaches(Level.MEDIUM) else 1)):
        body += [pause(draft), *draft.body()]
    return body


def call(draft: Draft) -> Statements:
    return [f"{declare(draft, pausing_body(draft))};"]


def call_with_then(draft: Draft) -> Statements:
    return [chain(declare(draft, pausing_body(draft)), thens(draft, 1))]


def called_at_once(draft: Draft) -> Statements:
    return [f"({block('async () =>', [pause(draft), *draft.body()])})();"]


def awaited_call(draft: Draft) -> Statements:
    inner = declare(draft, pausing_body(draft) if draft.dice.chance(0.4) else draft.body())
    return [f"{declare(draft, [draft.log(), f'await {inner};', *draft.body()])};"]


def returned_promise(draft: Draft) -> Statements:
    ending = f"{draft.dice.pick(('return', 'return', 'return await'))} {fulfilling(draft)};"
    return [chain(declare(draft, [draft.log(), ending]), thens(draft, 2))]


def parallel_calls(draft: Draft) -> Statements:
    calls = [declare(draft, [pause(draft), *draft.body()]) for _ in range(2)]
    wait = f"await Promise.{draft.dice.pick(('all', 'race'))}([{', '.join(calls)}]);"
    return [f"{declare(draft, [wait, *draft.body()])};"]


def awaiting_loop(draft: Draft) -> Statements:
    body = [pause(draft), f"console.log({draft.label()} + n);"]
    loops = (block("for (const n of [1, 2])", body), block("[1, 2].forEach(async (n) =>", body) + ");")
    return [f"{declare(draft, [draft.dice.pick(loops), draft.log()])};"]


def top_level_await(draft: Draft) -> Statements:
    return [pause(draft), draft.log()]


CONSTRUCTS = (
    Construct(call, "async-await", Level.WARM_UP),
    Construct(awaited_call, "async-await", Level.EASY),
    Construct(called_at_once, "async-await", Level.EASY, nests=True),
    Construct(call_with_then, "async-await", Level.MEDIUM),
    Construct(awaiting_loop, "async-await", Level.MEDIUM, once=True),
    Construct(top_level_await, "async-await", Level.MEDIUM, {NODE_ESM}, once=True),
    Construct(returned_promise, "async-await", Level.HARD),
    Construct(parallel_calls, "async-await", Level.HARD, once=True),
)
