"""Node's own queues."""

from whatlogs.quiz.draft import NODE, Construct, Draft
from whatlogs.quiz.layout import Statements, arrow
from whatlogs.quiz.levels import Level


def tick(draft: Draft) -> Statements:
    return [f"process.nextTick({draft.callback()});"]


def immediate(draft: Draft) -> Statements:
    return [f"setImmediate({draft.callback()});"]


def cancelled_immediate(draft: Draft) -> Statements:
    name = draft.name("immediate")
    start = f"const {name} = setImmediate({draft.callback()});"
    return [start, draft.soon([draft.log(), f"clearImmediate({name});"])]


def inside_a_timer(draft: Draft) -> Statements:
    work = [f"setTimeout({arrow([draft.log()])}, 0);", *immediate(draft), *tick(draft)]
    return [f"setTimeout({arrow(draft.dice.shuffled(work))}, {draft.delay()});"]


def exit_listener(draft: Draft) -> Statements:
    return [f"process.once('{draft.dice.pick(('beforeExit', 'exit'))}', {draft.callback()});"]


CONSTRUCTS = (
    Construct(tick, "node", Level.WARM_UP, NODE, nests=True),
    Construct(immediate, "node", Level.EASY, NODE, nests=True),
    Construct(inside_a_timer, "node", Level.MEDIUM, NODE),
    Construct(cancelled_immediate, "node", Level.HARD, NODE),
    Construct(exit_listener, "node", Level.HARD, NODE, once=True),
)
