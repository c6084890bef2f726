"""Jumps over the iterations of a counted loop in which nothing can be seen to happen.

Puzzles spin a billion times to make a timer overdue. `loop_shapes` says which loops qualify. A sum with no exact closed
form becomes an unknown value, but only where running the loop would take most of the fuel.
"""

from __future__ import annotations

import math
from collections import Counter
from functools import cache
from typing import TypeGuard

from whatlogs.engine.core import Throw, Unknown, Value
from whatlogs.engine.core.costs import LOOP_SKIP_COST
from whatlogs.engine.core.numbers import MAX_SAFE_INTEGER
from whatlogs.engine.core.operators import ON_NUMBERS
from whatlogs.engine.evaluator.compiler import Compiler
from whatlogs.engine.evaluator.loop_shapes import Count, Effect, Guard, Shape, head_of, shape_of
from whatlogs.engine.evaluator.scopes import Scope
from whatlogs.engine.evaluator.variables import holder_finder, static_writer
from whatlogs.frontend import ir
from whatlogs.model.records import NamedTuple

SHORTEST_SKIPPED = 200  # iterations
NEVER = 2**63


class Iterations(NamedTuple):
    """Iterations in a row, with the counter's first value."""

    start: int
    step: int
    length: int

    @property
    def sum(self) -> int:
        return self.length * self.start + self.step * self.length * (self.length - 1) // 2


class NotNumbers(Exception):
    """The loop counts with something that is not a plain number, so it has to run."""


class Skipper:
    def __init__(self, compiler: Compiler, shape: Shape, cost: int) -> None:
        self._shape, self._cost = shape, cost
        self._compiled = cache(compiler.expression)
        self._variables = cache(_variables)
        self._writer = cache(lambda name: static_writer(compiler, ir.Identifier(shape.count.counter.span, name)))
        self._inputs = [ir.Identifier(shape.count.counter.span, name) for name in sorted(shape.inputs)]
        writes = Counter(effect.target.name for effect in shape.effects)
        self._summable = {effect.target.name for effect in shape.effects if self._adds_simply(effect)}
        self._summable &= {name for name, count in writes.items() if count == 1}

    def skip(self, scope: Scope) -> int | None:
        """Called before a test of the loop. How many iterations it jumped over, or None if it never will."""
        try:
            return self._skip(scope)
        except (Throw, NotNumbers):
            return None  # running the loop raises any error at the right iteration

    def iterations_left(self, scope: Scope) -> int:
        """How many are still to come, or 0 if that is not known."""
        try:
            return self._iterations(scope, self._shape.count).length % NEVER
        except (Throw, NotNumbers):
            return 0

    def _skip(self, scope: Scope) -> int | None:
        shape, realm = self._shape, scope.context.realm
        whole = self._iterations(scope, shape.count)
        if whole.length < SHORTEST_SKIPPED and not shape.inner_loops:
            return None
        realm.step(LOOP_SKIP_COST)
        types = {type(self._compiled(name)(scope)) for name in self._inputs}
        inner = {loops[-1]: self._iterations(scope, loops[-1]) for loops in shape.inner_loops}
        rounds = 1 + sum(math.prod(inner[count].length for count in loops) for loops in shape.inner_loops)
        if not types <= {float, Unknown} or whole.length * rounds < SHORTEST_SKIPPED:
            return None
        length = min([whole.length, *(self._until(scope, guard, whole.start, whole.step) for guard in shape.guards)])
        if abs(whole.start + length * whole.step) > MAX_SAFE_INTEGER or rounds >= NEVER:
            return None
        # The last of them really runs, and so sets the variables that each iteration overwrites.
        skipped = whole._replace(length=max(length - 1, 0))
        results = None if Unknown in types else self._sums(scope, {shape.count: skipped, **inner})
        if results is None:
            spare = realm.world.budget * 9 // 10 - realm.world.fuel_spent
            if shape.guards or (Unknown not in types and length * rounds * self._cost < spare):
                return None
            skipped, results = whole, self._unknowns(scope, {shape.count: whole, **inner}, Unknown not in types)
        results[shape.count.counter.name] = float(skipped.start + skipped.length * skipped.step)
        for name, value in results.items() if skipped.length else ():
            self._writer(name)(scope, value)
        realm.clock.skip_iterations(skipped.length * rounds)
        for loops, duration in shape.durations.items():
            realm.clock.work(duration * skipped.length * math.prod(inner[count].length for count in loops))
        return skipped.length

    def _sums(self, scope: Scope, iterations: dict[Count, Iterations]) -> dict[str, Value] | None:
        sums: dict[str, Value] = {e.target.name: self._sum(scope, e, iterations) for e in self._shape.effects}
        return None if None in sums.values() else sums

    def _unknowns(self, scope: Scope, iterations: dict[Count, Iterations], numeric: bool) -> dict[str, Value]:
        results: dict[str, Value] = {name: Unknown(name, printable=False) for name in self._shape.overwritten}
        for effect in self._shape.effects:
            total, name = self._sum(scope, effect, iterations) if numeric else None, effect.target.name
            results[name] = Unknown(name, printable=False) if total is None else total
        return results

    def _adds_simply(self, effect: Effect) -> bool:
        return effect.addend is not None and (self._shape.is_invariant(effect.addend) or bool(self._counted_by(effect)))

    def _counted_by(self, effect: Effect) -> Count | None:
        """The loop whose counter is the addend."""
        name = effect.addend.name if isinstance(effect.addend, ir.Identifier) else None
        return next((c for c in (*reversed(effect.inside), self._shape.count) if c.counter.name == name), None)

    def _sum(self, scope: Scope, effect: Effect, iterations: dict[Count, Iterations]) -> float | None:
        """The variable after these iterations, if whole numbers give that exactly."""
        if effect.target.name not in self._summable or effect.addend is None:
            return None
        added = self._counted_by(effect)
        old, each = self._compiled(effect.target)(scope), 1.0 if added else self._compiled(effect.addend)(scope)
        if not _is_whole(old) or not _is_whole(each):
            return None
        counts = (self._shape.count, *effect.inside)
        change = int(each) * math.prod(iterations[c].sum if c is added else iterations[c].length for c in counts)
        return old + effect.sign * change if abs(old) + abs(change) <= MAX_SAFE_INTEGER else None

    def _iterations(self, scope: Scope, count: Count) -> Iterations:
        start = self._number(scope, count.first or count.counter)
        if not start.is_integer():
            raise NotNumbers
        return Iterations(int(start), count.step, self._until(scope, count.end, int(start), count.step))

    def _until(self, scope: Scope, guard: Guard, start: int, step: int) -> int:
        """How many iterations certainly pass before a guard holds."""
        bound = self._number(scope, guard.bound)
        if guard.modulus:
            modulus = self._number(scope, guard.modulus)
            usual = start >= 0 and step == 1 and modulus and modulus.is_integer() and bound.is_integer()
            return int((bound - start) % abs(modulus)) if usual else 0
        holds = ON_NUMBERS[guard.operator]
        if holds(start, bound):
            return 0
        if guard.operator[0] == "!":
            return 1
        distance = (bound - start) / step
        if not 0 <= distance < NEVER:
            return NEVER
        first = math.ceil(distance)
        return next((count for count in (first, first + 1) if holds(start + count * step, bound)), NEVER)

    def _number(self, scope: Scope, node: ir.Expression) -> float:
        if any(type(self._compiled(name)(scope)) is not float for name in self._variables(node)):
            raise NotNumbers
        value = self._compiled(node)(scope)
        if type(value) is not float or value != value:
            raise NotNumbers
        return value


def _variables(node: ir.Expression) -> list[ir.Identifier]:
    return [part for part in ir.walk(node) if isinstance(part, ir.Identifier) and part.name != "Math"]


def _is_whole(value: Value) -> TypeGuard[float]:
    return type(value) is float and value.is_integer()


def skipper(compiler: Compiler, node: ir.Loop, cost: int) -> Skipper | None:
    shape = shape_of(node)
    if shape is None or any(holder_finder(compiler, name) for name in shape.changing | shape.inputs):
        return None
    return Skipper(compiler, shape, cost)


def iterations_left(compiler: Compiler, node: ir.Loop, scope: Scope) -> int:
    """How many iterations a loop has still to go if its body leaves the counter alone, or 0 if that is not known."""
    shape = None if compiler.watcher else head_of(node)
    names = [shape.count.counter, *_variables(shape.count.end.bound)] if shape else []
    if shape is None or any(holder_finder(compiler, each.name) for each in names):
        return 0
    return Skipper(compiler, shape, 0).iterations_left(scope)
