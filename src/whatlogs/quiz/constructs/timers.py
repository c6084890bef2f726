"""The plain ways to defer a callback, and what else timers can do."""

from whatlogs.quiz.layout import Statements, arrow, block
from whatlogs.quiz.levels import Level
from whatlogs.quiz.writer import SHORT_DELAY, Construct, PuzzleWriter, is_modern


def timeout(writer: PuzzleWriter) -> Statements:
    return [f"setTimeout({writer.callback()}, {writer.delay()});"]


def then(writer: PuzzleWriter) -> Statements:
    return [f"Promise.resolve().then({writer.callback()});"]


def microtask(writer: PuzzleWriter) -> Statements:
    return [f"queueMicrotask({writer.callback()});"]


def cancelled_timeout(writer: PuzzleWriter) -> Statements:
    timer = writer.name("timer")
    start = f"const {timer} = setTimeout({writer.callback()}, {writer.delay()});"
    return [start, writer.soon([writer.log(), f"clearTimeout({timer});"])]


def interval(writer: PuzzleWriter) -> Statements:
    beats, timer = writer.name("beats"), writer.name("interval")
    body = [*writer.body(), f"if (++{beats} === 2) clearInterval({timer});"]
    return [f"let {beats} = 0;", f"const {timer} = setInterval({arrow(body)}, {writer.dice.pick((0, SHORT_DELAY))});"]


def loop(writer: PuzzleWriter) -> Statements:
    head = f"for ({writer.dice.pick(('var', 'let'))} i = 0; i < 2; i++)"
    return [block(head, [writer.soon([f"console.log({writer.label()} + i);"])])]


CONSTRUCTS = (
    Construct(timeout, "basics", Level.WARM_UP, nests=True),
    Construct(then, "basics", Level.WARM_UP, nests=True),
    Construct(microtask, "basics", Level.EASY, is_modern, nests=True),
    Construct(timeout, "timers", Level.WARM_UP, nests=True),
    Construct(loop, "timers", Level.EASY, once=True),
    Construct(cancelled_timeout, "timers", Level.EASY),
    Construct(interval, "timers", Level.MEDIUM, once=True),
)
