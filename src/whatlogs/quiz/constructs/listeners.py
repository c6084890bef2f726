"""Events that code emits or dispatches, and clicks."""

from whatlogs.quiz.layout import Statements, arrow, block
from whatlogs.quiz.levels import Level
from whatlogs.quiz.writer import Construct, PuzzleWriter, in_browser, in_node, is_modern


def listener(writer: PuzzleWriter) -> str:
    if writer.dice.chance(0.3):
        return block("async () =>", [writer.log(), "await null;", writer.log()])
    return writer.callback()


def now_or_soon(writer: PuzzleWriter, statement: str) -> str:
    return statement if writer.dice.chance(0.5) else writer.soon([statement, writer.log()])


def emitter(writer: PuzzleWriter) -> Statements:
    if writer.runtime.is_module:
        writer.header.append("import { EventEmitter } from 'node:events';")
    else:
        writer.header.append("const { EventEmitter } = require('events');")
    methods = ("on", writer.dice.pick(("on", "once", "prependListener")))
    return [
        "const emitter = new EventEmitter();",
        *(f"emitter.{method}('ping', {listener(writer)});" for method in methods),
        *(now_or_soon(writer, "emitter.emit('ping');") for _ in range(2 if "once" in methods else 1)),
    ]


def event_target(writer: PuzzleWriter) -> Statements:
    return [
        "const target = new EventTarget();",
        *(f"target.addEventListener('ping', {listener(writer)});" for _ in range(2)),
        now_or_soon(writer, "target.dispatchEvent(new Event('ping'));"),
    ]


def click(writer: PuzzleWriter) -> Statements:
    """Listeners on a button and its parent. A person clicks, or the script does, or both."""
    statements = [
        "const box = document.body.appendChild(document.createElement('div'));",
        "const button = box.appendChild(document.createElement('button'));",
    ]
    for element in writer.dice.shuffled(("box", "button")):
        capture = ", true" if writer.reaches(Level.MEDIUM) and writer.dice.chance(0.3) else ""
        handler = listener(writer) if writer.dice.chance(0.5) else arrow([writer.log(), writer.soon([writer.log()])])
        statements.append(f"{element}.addEventListener('click', {handler}{capture});")
    by_a_person = writer.reaches(Level.MEDIUM) and writer.dice.chance(0.5)
    if by_a_person:
        writer.header.append("// @click button")
    if not by_a_person or (writer.reaches(Level.BRUTAL) and writer.dice.chance(0.5)):
        statements.append(now_or_soon(writer, "button.click();"))
    return statements


def mutation(writer: PuzzleWriter) -> Statements:
    return [
        "const list = document.createElement('ul');",
        f"const observer = new MutationObserver({writer.callback()});",
        "observer.observe(list, { attributes: true });",
        "list.className = 'busy';",
        writer.soon(["list.className = 'done';", writer.log()]),
    ]


CONSTRUCTS = (
    Construct(emitter, "node", Level.MEDIUM, in_node, once=True),
    Construct(event_target, "node", Level.MEDIUM, lambda runtime: in_node(runtime) and is_modern(runtime), once=True),
    Construct(event_target, "dom", Level.EASY, in_browser, once=True),
    Construct(click, "dom", Level.EASY, in_browser, once=True),
    Construct(mutation, "dom", Level.HARD, in_browser, once=True),
)
