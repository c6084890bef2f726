"""The rules that decide an order. Their values are stable names, which docs/rules.md explains."""

from enum import StrEnum


class Rule(StrEnum):
    """Each member has a sentence in every language."""
