"""Events that code emits or dispatches, and clicks."""

from whatlogs.quiz.draft import BROWSER, CURRENT, NODE, Construct, Draft
from whatlogs.quiz.layout import Statements, arrow, block
from whatlogs.quiz.levels import Level
from whatlogs.runtimes import NODE_ESM


def listener(draft: Draft) -> str:
    if draft.dice.chance(0.3):
        return block("async () =>", [draft.log(), "await null;", draft.log()])
    return draft.callback()


def now_or_soon(draft: Draft, statement: str) -> str:
    return statement if draft.dice.chance(0.5) else draft.soon([statement, draft.log()])


def emitter(draft: Draft) -> Statements:
    if draft.runtime == NODE_ESM:
        draft.header.append("import { EventEmitter } from 'node:events';")
    else:
        draft.header.append("const { EventEmitter } = require('events');")
    methods = ("on", draft.dice.pick(("on", "once", "prependListener")))
    return [
        "const emitter = new EventEmitter();",
        *(f"emitter.{method}('ping', {listener(draft)});" for method in methods),
        *(now_or_soon(draft, "emitter.emit('ping');") for _ in range(2 if "once" in methods else 1)),
    ]


def event_target(draft: Draft) -> Statements:
    return [
        "const target = new EventTarget();",
        *(f"target.addEventListener('ping', {listener(draft)});" for _ in range(2)),
        now_or_soon(draft, "target.dispatchEvent(new Event('ping'));"),
    ]


def click(draft: Draft) -> Statements:
    """Listeners on a button and its parent. A person clicks, or the script does, or both."""
    statements = [
        "const box = document.body.appendChild(document.createElement('div'));",
        "const button = box.appendChild(document.createElement('button'));",
    ]
    for element in draft.dice.shuffled(("box", "button")):
        capture = ", true" if draft.reaches(Level.MEDIUM) and draft.dice.chance(0.3) else ""
        handler = listener(draft) if draft.dice.chance(0.5) else arrow([draft.log(), draft.soon([draft.log()])])
        statements.append(f"{element}.addEventListener('click', {handler}{capture});")
    by_a_person = draft.reaches(Level.MEDIUM) and draft.dice.chance(0.5)
    if by_a_person:
        draft.header.append("// @click button")
    if not by_a_person or (draft.reaches(Level.BRUTAL) and draft.dice.chance(0.5)):
        statements.append(now_or_soon(draft, "button.click();"))
    return statements


def mutation(draft: Draft) -> Statements:
    return [
        "const list = document.createElement('ul');",
        f"const observer = new MutationObserver({draft.callback()});",
        "observer.observe(list, { attributes: true });",
        "list.className = 'busy';",
        draft.soon(["list.className = 'done';", draft.log()]),
    ]


CONSTRUCTS = (
    Construct(emitter, "node", Level.MEDIUM, NODE, once=True),
    Construct(event_target, "node", Level.MEDIUM, NODE & CURRENT, once=True),
    Construct(event_target, "dom", Level.EASY, BROWSER, once=True),
    Construct(click, "dom", Level.EASY, BROWSER, once=True),
    Construct(mutation, "dom", Level.HARD, BROWSER, once=True),
)
