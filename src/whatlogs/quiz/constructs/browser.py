"""The browser's task sources besides timers."""

from whatlogs.quiz.draft import BROWSER, Construct, Draft
from whatlogs.quiz.layout import Statements
from whatlogs.quiz.levels import Level


def window_message(draft: Draft) -> Statements:
    return [f"window.addEventListener('message', {draft.callback()});", "window.postMessage('ping', '*');"]


def port_message(draft: Draft) -> Statements:
    channel = draft.name("channel")
    posts = draft.dice.between(1, 2 if draft.reaches(Level.BRUTAL) else 1)
    return [
        f"const {channel} = new MessageChannel();",
        f"{channel}.port1.onmessage = {draft.callback()};",
        *[f"{channel}.port2.postMessage('ping');"] * posts,
    ]


def posted_task(draft: Draft) -> Statements:
    priority = draft.dice.pick(("user-blocking", "user-visible", "background"))
    return [f"scheduler.postTask({draft.callback()}, {{ priority: '{priority}' }});"]


CONSTRUCTS = (
    Construct(window_message, "browser", Level.MEDIUM, BROWSER, once=True),
    Construct(port_message, "browser", Level.MEDIUM, BROWSER, once=True),
    Construct(posted_task, "browser", Level.HARD, BROWSER, nests=True),
)
