"""HTML in which a plain string is always text."""

from __future__ import annotations

from html import escape

from whatlogs.render.text import visible


class Markup(str):
    """HTML that is already escaped."""


def joined(*children: str) -> Markup:
    return Markup("".join(child if isinstance(child, Markup) else escape(visible(child)) for child in children))


def element(selector: str, *children: str, **attributes: object) -> Markup:
    """Builds an element from a tag and its classes, as in `li.fold`. An underscore in an attribute is a hyphen."""
    tag, *classes = selector.split(".")
    named = {"class": " ".join(classes), **attributes} if classes else attributes
    written = "".join(f' {name.replace("_", "-")}="{joined(str(value))}"' for name, value in named.items())
    return Markup(f"<{tag}{written}>{joined(*children)}</{tag}>")
