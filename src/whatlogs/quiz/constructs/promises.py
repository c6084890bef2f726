"""Promise chains, adoption and combinators."""

from whatlogs.quiz.constructs.values import LOG_ERROR, LOG_VALUE, fulfilling, rejection, thenable
from whatlogs.quiz.layout import Statements, arrow, chain, listed
from whatlogs.quiz.levels import Level
from whatlogs.quiz.writer import Construct, PuzzleWriter, is_modern


def thens(writer: PuzzleWriter, most: int) -> list[str]:
    return [f".then({writer.callback()})" for _ in range(writer.dice.between(1, most))]


def catch() -> str:
    return f".catch({arrow([LOG_ERROR], 'error')})"


def plain_chain(writer: PuzzleWriter) -> Statements:
    return [chain("Promise.resolve()", [f".then({writer.callback()})", *thens(writer, 1 + writer.level.rank // 2)])]


def executor(writer: PuzzleWriter) -> Statements:
    settle = "resolve();"
    if writer.reaches(Level.EASY) and writer.dice.chance(0.3):
        settle = f"setTimeout(resolve, {writer.delay()});"
    body = writer.dice.shuffled([writer.log(), settle])
    return [chain(f"new Promise({arrow(body, 'resolve')})", thens(writer, 2))]


def branches(writer: PuzzleWriter) -> Statements:
    name = writer.name("promise")
    start = f"const {name} = Promise.resolve().then({writer.callback()});"
    return [start, chain(name, thens(writer, 2)), chain(name, thens(writer, 1))]


def settled_later(writer: PuzzleWriter) -> Statements:
    name, resolve = writer.name("gate"), writer.name("release")
    return [
        f"let {resolve};",
        f"const {name} = new Promise((resolve) => ({resolve} = resolve));",
        chain(name, thens(writer, 2)),
        writer.soon([f"{resolve}();", writer.log()]),
    ]


def returning_chain(writer: PuzzleWriter) -> Statements:
    body = [writer.log(), f"return {fulfilling(writer)};"]
    return [
        chain(
            "Promise.resolve()", [f".{writer.dice.pick(('then', 'then', 'finally'))}({arrow(body)})", *thens(writer, 2)]
        )
    ]


def inner_chain(writer: PuzzleWriter) -> Statements:
    inner = writer.dice.pick(("return ", "")) + chain("Promise.resolve()", thens(writer, 2))
    return [chain("Promise.resolve()", [f".then({arrow([writer.log(), inner])})", *thens(writer, 1)])]


def cleanup(writer: PuzzleWriter) -> Statements:
    calls = [f".finally({writer.callback()})", f".then({arrow([LOG_VALUE], 'value')})"]
    return [chain(f"Promise.resolve({writer.label()})", calls)]


def adoption(writer: PuzzleWriter) -> Statements:
    head = writer.dice.pick(("new Promise((resolve) => resolve({}))", "Promise.resolve({})"))
    return [chain(head.format(fulfilling(writer)), [f".then({writer.callback()})", *thens(writer, 1)])]


def resolved_thenable(writer: PuzzleWriter) -> Statements:
    return [chain(f"Promise.resolve({thenable(writer)})", thens(writer, 2))]


def contestant(writer: PuzzleWriter) -> str:
    forms = (
        "{}",
        "Promise.resolve({})",
        "Promise.resolve().then(() => {})",
        f"new Promise((resolve) => setTimeout(resolve, {writer.delay()}, {{}}))",
    )
    return writer.dice.pick(forms).format(writer.label())


def combinator(writer: PuzzleWriter) -> Statements:
    method = writer.dice.pick(("all", "race", "allSettled", "any") if is_modern(writer.runtime) else ("all", "race"))
    fails = writer.dice.chance(0.4)
    items = writer.dice.shuffled([contestant(writer), rejection(writer) if fails else contestant(writer)])
    if method == "all":
        reaction = arrow(["console.log(values.join(''));"], "values")
    elif method == "allSettled":
        reaction = writer.callback()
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
