"""The rules that decide an order. Their values are stable names, which docs/rules.md explains."""

from enum import StrEnum
from typing import Self


class Origin(StrEnum):
    """Who lays a rule down, and so where else a learner can rely on it."""

    STANDARD = "standard"  # ECMAScript, HTML, DOM or another web standard
    NODE = "node"
    CHROMIUM = "chromium"  # the standards allow other behaviour
    FIREFOX = "firefox"  # likewise
    BROWSERS = "browsers"  # likewise, but Chromium and Firefox agree
    VUE = "vue"
    REACT = "react"


class Rule(StrEnum):
    """Each member is written as its name and its origin, and has a sentence in every language."""

    origin: Origin

    def __new__(cls, name: str, origin: Origin) -> Self:
        rule = str.__new__(cls, name)
        rule._value_, rule.origin = name, origin
        return rule
