"""Node's own queues."""

from whatlogs.quiz.layout import Statements, arrow
from whatlogs.quiz.levels import Level
from whatlogs.quiz.writer import Construct, PuzzleWriter, in_node


def tick(writer: PuzzleWriter) -> Statements:
    return [f"process.nextTick({writer.callback()});"]


def immediate(writer: PuzzleWriter) -> Statements:
    return [f"setImmediate({writer.callback()});"]


def cancelled_immediate(writer: PuzzleWriter) -> Statements:
    name = writer.name("immediate")
    start = f"const {name} = setImmediate({writer.callback()});"
    return [start, writer.soon([writer.log(), f"clearImmediate({name});"])]


def inside_a_timer(writer: PuzzleWriter) -> Statements:
    work = [f"setTimeout({arrow([writer.log()])}, 0);", *immediate(writer), *tick(writer)]
    return [f"setTimeout({arrow(writer.dice.shuffled(work))}, {writer.delay()});"]


def exit_listener(writer: PuzzleWriter) -> Statements:
    return [f"process.once('{writer.dice.pick(('beforeExit', 'exit'))}', {writer.callback()});"]


CONSTRUCTS = (
    Construct(tick, "node", Level.WARM_UP, in_node, nests=True),
    Construct(immediate, "node", Level.EASY, in_node, nests=True),
    Construct(inside_a_timer, "node", Level.MEDIUM, in_node),
    Construct(cancelled_immediate, "node", Level.HARD, in_node),
    Construct(exit_listener, "node", Level.HARD, in_node, once=True),
)
