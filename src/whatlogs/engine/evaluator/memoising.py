"""Remembers the results of a pure recursive function, so that `fib(45)` takes its virtual time but little fuel.

Results are kept only until the function's outermost call returns, and only while `purity` finds the same inputs.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from whatlogs.engine.core import Value
from whatlogs.engine.core.memory import SHORTEST_COUNTED
from whatlogs.engine.core.numbers import MAX_SAFE_INTEGER
from whatlogs.engine.core.tracer import CALLS_PER_JOB
from whatlogs.engine.core.values import Arguments, Missing
from whatlogs.engine.evaluator.functions import ScriptFunction
from whatlogs.engine.evaluator.peeking import PRIMITIVES
from whatlogs.engine.evaluator.purity import THIS, Counter, Impure, Needs, PureCall
from whatlogs.engine.evaluator.scopes import Context
from whatlogs.frontend import ir
from whatlogs.model.records import NamedTuple

if TYPE_CHECKING:
    from whatlogs.engine.evaluator.bodies import Invoke

CALLS_BEFORE_PROOF = CALLS_PER_JOB + 1  # so every call that a trace shows has really run
MOST_RESULTS = 100_000


class Result(NamedTuple):
    """What a call gave and what it took."""

    value: Value
    duration: float
    depth: int  # of the stack; from any deeper, it might overflow
    counts: list[float]  # what it added to each counter


def memoised(node: ir.Function, invoke: Invoke) -> Invoke:
    try:
        return Memo(node, invoke).invoke
    except Impure:
        return invoke


class Memo:
    """Stands between a function and its body. Between outermost calls it holds nothing of a run."""

    def __init__(self, node: ir.Function, invoke: Invoke) -> None:
        self._run = invoke
        self._needs = {node: Needs(node)}
        self._uses_this = any(use.root == THIS for use in self._needs[node].uses)
        self._countdown: int | None = None  # calls until the next attempt at a proof; None outside all calls
        self._counters: list[Counter] | None = None  # None outside the calls that are proved pure
        self._inputs: list[object] = []
        self._results: dict[tuple[object, ...], Result] = {}

    def invoke(self, function: ScriptFunction, context: Context, arguments: Arguments) -> Value:
        if self._countdown:
            self._countdown -= 1
            return self._run(function, context, arguments)
        if self._countdown is None:
            self._countdown = CALLS_BEFORE_PROOF
            try:
                return self._run(function, context, arguments)
            finally:
                self._countdown = None
                if self._inputs:
                    self._inputs, self._results = [], {}
        if self._counters is not None:
            return self._recall(function, context, arguments, self._counters)
        counters = self._counters = self._prove(function, context, arguments)
        if counters is None:
            self._countdown = CALLS_BEFORE_PROOF
            return self._run(function, context, arguments)
        try:
            return self._recall(function, context, arguments, counters)
        finally:
            self._counters = None

    def _prove(self, function: ScriptFunction, context: Context, arguments: Arguments) -> list[Counter] | None:
        """The call's counters, if it is pure."""
        if not all(map(_is_small, arguments)):
            return None
        try:
            proof = PureCall(function, context.this, self._needs)
        except Impure:
            return None
        if (inputs := list(map(_key, proof.inputs))) != self._inputs:
            self._inputs, self._results = inputs, {}
        return proof.counters

    def _recall(
        self, function: ScriptFunction, context: Context, arguments: Arguments, counters: list[Counter]
    ) -> Value:
        if not all(map(_is_small, arguments)):
            return self._run(function, context, arguments)
        world, depth = context.realm.world, context.realm.agent.depth
        key = (function, context.this if self._uses_this else None, *map(_key, arguments))
        counts = [counter.read() for counter in counters]
        if (known := self._results.get(key)) and depth <= known.depth:
            totals = [count + more for count, more in zip(counts, known.counts, strict=True)]
            if all(total <= MAX_SAFE_INTEGER for total in totals):
                world.repeat_work(known.duration)
                for counter, total, more in zip(counters, totals, known.counts, strict=True):
                    if more:
                        counter.write(total)
                return known.value
        started, skipped = world.work_done(), world.clock.skipped_iterations
        value = self._run(function, context, arguments)
        # A skipped loop takes less time once it is hot, so its time cannot be repeated.
        if _is_small(value) and world.clock.skipped_iterations == skipped:
            added = [counter.read() - count for counter, count in zip(counters, counts, strict=True)]
            self._results[key] = Result(value, world.work_done() - started, depth, added)
        if len(self._results) > MOST_RESULTS:  # its arguments seldom repeat, so it is quicker to just run it
            self._countdown, self._results = MAX_SAFE_INTEGER, {}
        return value


def _is_small(value: Value) -> bool:
    return len(value) < SHORTEST_COUNTED if type(value) is str else type(value) in PRIMITIVES


def _key(value: Value | Missing) -> object:
    """Python takes 1, 1n and true for equal, and 0 and -0, but not NaN and NaN."""
    return value.hex() if type(value) is float else (type(value), value)
