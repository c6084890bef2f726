"""Generators, async generators and `for await`."""

from whatlogs.quiz.constructs.async_functions import declare, pause
from whatlogs.quiz.constructs.values import LOG_VALUE
from whatlogs.quiz.draft import Construct, Draft
from whatlogs.quiz.layout import Statements, arrow, block, try_statement
from whatlogs.quiz.levels import Level


def declare_generator(draft: Draft, keyword: str, body: Statements) -> str:
    name = draft.name("produce")
    draft.declarations.append(block(f"{keyword}* {name}()", body))
    return f"{name}()"


def item(draft: Draft) -> str:
    return draft.dice.pick(("{}", "{}", "Promise.resolve({})")).format(draft.label())


def async_generator(draft: Draft) -> str:
    """A call of one that yields two labels."""
    between = draft.log() if draft.dice.chance(0.5) else pause(draft)
    body = [draft.log(), f"yield {item(draft)};", between, f"yield {item(draft)};"]
    if draft.reaches(Level.BRUTAL) and draft.dice.chance(0.4):
        body = [try_statement(body, [], [draft.log()])]
    call = declare_generator(draft, "async function", body)
    if draft.reaches(Level.BRUTAL) and draft.dice.chance(0.3):
        return declare_generator(draft, "async function", [f"yield* {call};"])
    return call


def resumed_later(draft: Draft) -> Statements:
    steps = draft.name("steps")
    call = declare_generator(draft, "function", [draft.log(), "yield;", *draft.body()])
    return [f"const {steps} = {call};", *draft.dice.shuffled([f"{steps}.next();", draft.soon([f"{steps}.next();"])])]


def for_await(draft: Draft, iterable: str) -> Statements:
    body = [LOG_VALUE, "break;"] if draft.reaches(Level.BRUTAL) and draft.dice.chance(0.4) else [LOG_VALUE]
    return [f"{declare(draft, [block(f'for await (const value of {iterable})', body), draft.log()])};"]


def for_await_array(draft: Draft) -> Statements:
    return for_await(draft, f"[{item(draft)}, {item(draft)}]")


def for_await_generator(draft: Draft) -> Statements:
    return for_await(draft, async_generator(draft))


def queued_requests(draft: Draft) -> Statements:
    stream = draft.name("stream")
    start = f"const {stream} = {async_generator(draft)};"
    requests = ["next()", f"return({draft.label()})" if draft.dice.chance(0.4) else "next()"]
    return [start, *(f"{stream}.{request}.then({arrow([LOG_VALUE], '{ value }')});" for request in requests)]


CONSTRUCTS = (
    Construct(resumed_later, "generators", Level.EASY, once=True),
    Construct(for_await_array, "generators", Level.HARD, once=True),
    Construct(for_await_generator, "generators", Level.HARD),
    Construct(queued_requests, "generators", Level.BRUTAL),
)
