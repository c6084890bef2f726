"""The browser's task sources besides timers."""

from whatlogs.quiz.layout import Statements
from whatlogs.quiz.levels import Level
from whatlogs.quiz.writer import Construct, PuzzleWriter, in_browser


def window_message(writer: PuzzleWriter) -> Statements:
    return [f"window.addEventListener('message', {writer.callback()});", "window.postMessage('ping', '*');"]


def port_message(writer: PuzzleWriter) -> Statements:
    channel = writer.name("channel")
    posts = writer.dice.between(1, 2 if writer.reaches(Level.BRUTAL) else 1)
    return [
        f"const {channel} = new MessageChannel();",
        f"{channel}.port1.onmessage = {writer.callback()};",
        *[f"{channel}.port2.postMessage('ping');"] * posts,
    ]


def posted_task(writer: PuzzleWriter) -> Statements:
    priority = writer.dice.pick(("user-blocking", "user-visible", "background"))
    return [f"scheduler.postTask({writer.callback()}, {{ priority: '{priority}' }});"]


CONSTRUCTS = (
    Construct(window_message, "browser", Level.MEDIUM, in_browser, once=True),
    Construct(port_message, "browser", Level.MEDIUM, in_browser, once=True),
    Construct(posted_task, "browser", Level.HARD, in_browser, nests=True),
)
