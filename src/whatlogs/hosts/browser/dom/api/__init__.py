"""What a puzzle sees of the DOM. Importing these modules gives the interfaces their members."""

from whatlogs.engine.core import Blueprint
from whatlogs.hosts.browser.dom.api import (  # noqa: F401
    attribute_views,
    custom_elements,
    document,
    element,
    forms,
    html,
    mutation_observer,
    node,
    parent_and_child,
    resize_observer,
    style,
)
from whatlogs.hosts.browser.dom.document import THE_DOCUMENT
from whatlogs.hosts.browser.dom.interfaces import BY_NAME

_OTHER_GLOBALS = {each.name: each for each in (THE_DOCUMENT, style.GET_COMPUTED_STYLE, html.IMAGE, forms.NEW_OPTION)}


def find_global(name: str) -> Blueprint:
    return _OTHER_GLOBALS.get(name) or BY_NAME[name]
