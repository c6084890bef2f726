"""The variables and `this` of the code that the stepper points at."""

from __future__ import annotations

from rich.text import Text

from whatlogs.events import Variables
from whatlogs.render.text import one_line
from whatlogs.render.wording import Wording

CHANGED_STYLE = "bold yellow"


def variable_rows(now: Variables | None, before: Variables | None, words: Wording, height: int) -> list[Text]:
    """A row for each variable, innermost first, and then `this`. What has changed since `before` stands out."""
    if now is None:
        return []
    earlier = {(each.name, each.scope): each.value for each in before.names} if before else {}

    def row(name: str, value: str | None, style: str = "", note: str = "") -> Text:
        shown = (words("step.uninitialised"), "dim") if value is None else (one_line(value), style)
        return Text.assemble(" ", (one_line(name), "cyan"), " = ", shown, (note, "dim"))

    fits = len(now.names) < height and not now.more
    names = now.names if fits else now.names[: max(0, height - 2)]
    rows = [
        row(
            each.name,
            each.value,
            CHANGED_STYLE if earlier.get((each.name, each.scope), each.value) != each.value else "",
            words("step.closure") if each.scope == "closure" else "",
        )
        for each in names
    ]
    if not fits:
        rows.append(Text(" " + words("trace.more", count=len(now.names) - len(names) + now.more), "dim"))
    return [*rows, row("this", now.this)]
