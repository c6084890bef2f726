"""Lets code that has no realm at hand, such as a walk up a prototype chain, pay for long work."""

from collections.abc import Callable
from contextvars import ContextVar

PAYER: ContextVar[Callable[[int], None]] = ContextVar("payer")  # of the run in progress


def charge(fuel: int) -> None:
    if pay := PAYER.get(None):
        pay(fuel)
