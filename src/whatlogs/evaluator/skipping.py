"""Jumps over the iterations of a counted loop in which nothing can be seen to happen.

Puzzles spin a billion times to make a timer overdue. A body qualifies if it only tests the counter, as in
`i === 99 && resolve()`, and does arithmetic on variables. A sum with no exact closed form becomes an unknown value, but
only where running the loop would take most of the fuel.
"""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator
from typing import NamedTuple, TypeGuard

from whatlogs import ir, limits
from whatlogs.evaluator.compiler import Compiler, Evaluate
from whatlogs.evaluator.scopes import Scope
from whatlogs.evaluator.variables import Write, holder_finder, static_reader, static_writer
from whatlogs.runtime.errors import Throw
from whatlogs.runtime.numbers import MAX_SAFE_INTEGER
from whatlogs.runtime.operators import ON_NUMBERS
from whatlogs.runtime.unknown import Unknown
from whatlogs.runtime.values import Value

SHORTEST_SKIPPED = 200  # iterations
NEVER = 2**63
NEGATED = {"<": ">=", "<=": ">", ">": "<=", ">=": "<", "!=": "==", "!==": "==="}


class Guard(NamedTuple):
    """`counter operator bound`, or `counter % modulus operator bound`."""

    operator: str
    bound: ir.Expression
    modulus: ir.Expression | None = None


class Effect(NamedTuple):
    """`target = value`. If that is `target + addend` or `target - addend`, `sign` says which."""

    target: ir.Identifier
    value: ir.Expression
    sign: int = 0
    addend: ir.Expression | None = None


class Shape(NamedTuple):
    counter: ir.Identifier
    step: int
    stops: list[Guard]  # the loop's end, then the guards in its body
    effects: list[Effect]


def _names(node: ir.Node | None) -> set[str]:
    return {part.name for part in ir.walk(node) if isinstance(part, ir.Identifier)} if node else set()


def _is_arithmetic(node: ir.Expression, *, math_calls: bool = False) -> bool:
    match node:
        case ir.Constant(value=float()) | ir.Identifier():
            return True
        case ir.Unary(operator="-" | "+" | "~", argument=argument):
            return _is_arithmetic(argument, math_calls=math_calls)
        case ir.Binary(operator="+" | "-" | "*" | "/" | "%" | "**" | "&" | "|" | "^" | "<<" | ">>" | ">>>"):
            return all(_is_arithmetic(side, math_calls=math_calls) for side in (node.left, node.right))
        case ir.Call(callee=ir.Member(object=ir.Identifier(name="Math"), key=ir.Constant(value=name))):
            pure = math_calls or name != "random"
            return pure and all(_is_arithmetic(argument, math_calls=math_calls) for argument in node.arguments)
    return False


def _effect(node: ir.Expression | None) -> Effect | None:
    match node:
        case ir.Update(target=ir.Identifier() as target, operator=operator):
            return _effect(ir.Assign(node.span, operator[0], target, ir.Constant(node.span, 1.0)))
        case ir.Assign(target=ir.Identifier() as target, operator=operator, value=value):
            value = ir.Binary(node.span, operator, target, value) if operator else value
            if not _is_arithmetic(value, math_calls=True):
                return None
            match value:
                case ir.Binary(operator="+" | "-", left=ir.Identifier(name=target.name), right=addend):
                    return Effect(target, value, 1 if value.operator == "+" else -1, addend)
            return Effect(target, value)
    return None


def _guard(node: ir.Expression | None, counter: str) -> Guard | None:
    if not isinstance(node, ir.Binary) or node.operator not in {*NEGATED, *NEGATED.values()}:
        return None
    match node.left:
        case ir.Identifier(name=name) if name == counter:
            return Guard(node.operator, node.right)
        case ir.Binary(operator="%", left=ir.Identifier(name=name)) if name == counter and node.operator[0] == "=":
            return Guard(node.operator, node.right, node.left.right)
    return None


def _flatten(node: ir.Statement) -> Iterator[ir.Statement]:
    if isinstance(node, ir.Block) and not node.declarations.lexical and not node.declarations.functions:
        for statement in node.statements:
            yield from _flatten(statement)
    else:
        yield node


def _counting(node: ir.Loop) -> tuple[ir.Expression | None, ir.Expression | None, list[ir.Statement]]:
    """The test, the update and the rest of the body, wherever a `while` keeps its update."""
    test, statements = node.test, list(_flatten(node.body))
    if node.update:
        return test, node.update, statements
    if isinstance(test, ir.Update):  # while (n--)
        test = ir.Binary(test.span, "!==", test, ir.Constant(test.span, 0.0))
    if isinstance(test, ir.Binary) and isinstance(test.left, ir.Update) and not statements:
        # One short of the bound, in case the update comes first. The last iterations really run.
        margin = ir.Binary(
            test.span, "-" if test.left.operator == "++" else "+", test.right, ir.Constant(test.span, 1.0)
        )
        return ir.Binary(test.span, test.operator, test.left.target, margin), test.left, []
    if statements and isinstance(last := statements[-1], ir.ExpressionStatement):
        return test, last.expression, statements[:-1]
    return test, None, statements


def _shape(node: ir.Loop) -> Shape | None:
    test, update, statements = _counting(node)
    match _effect(update):
        case Effect(target=counter, sign=sign, addend=ir.Constant(value=float(size))) if size and size.is_integer():
            end = _guard(test, counter.name)
        case _:
            return None
    if not end or end.modulus or end.operator not in NEGATED or node.body_first:
        return None
    shape = Shape(counter, sign * int(size), [end._replace(operator=NEGATED[end.operator])], [])
    for statement in statements:
        match statement:
            case (
                ir.If(test=guard, otherwise=None)
                | ir.ExpressionStatement(expression=ir.Logical(operator="&&", left=guard))
            ) if stop := _guard(guard, counter.name):
                shape.stops.append(stop)
            case ir.ExpressionStatement(expression=expression) if effect := _effect(expression):
                shape.effects.append(effect)
            case _:
                return None
    changing = [counter.name, *(effect.target.name for effect in shape.effects)]
    fixed = [part for stop in shape.stops for part in (stop.bound, stop.modulus) if part]
    steady = all(_is_arithmetic(part) and _names(part).isdisjoint(changing) for part in fixed)
    return shape if steady and len(set(changing)) == len(changing) else None


def _iterations_until(operator: str, start: int, step: int, bound: float, modulus: float) -> int:
    """How many iterations certainly pass before a guard holds."""
    if modulus:
        usual = start >= 0 and step == 1 and modulus.is_integer() and bound.is_integer()
        return int((bound - start) % abs(modulus)) if usual else 0
    holds = ON_NUMBERS[operator]
    if holds(start, bound):
        return 0
    if operator[0] == "!":
        return 1
    distance = (bound - start) / step
    return math.ceil(distance) if 0 < distance < NEVER else int(distance == 0) or NEVER


class Skipper:
    """Called before each test of the loop. Says whether it is worth calling again."""

    def __init__(self, compiler: Compiler, shape: Shape, cost: int) -> None:
        def optional(node: ir.Expression | None) -> Evaluate:
            return compiler.expression(node) if node else lambda scope: 0.0

        self.step, self.cost, self.guarded = shape.step, cost, len(shape.stops) > 1
        self.read, self.write = static_reader(compiler, shape.counter), static_writer(compiler, shape.counter)
        self.stops = [(stop.operator, optional(stop.bound), optional(stop.modulus)) for stop in shape.stops]
        self.effects: list[tuple[Effect, Evaluate, Write, Callable[[Scope, int, int], Value] | None]] = [
            (e, static_reader(compiler, e.target), static_writer(compiler, e.target), self._total(compiler, shape, e))
            for e in shape.effects
        ]
        inputs = {name for effect in shape.effects for name in _names(effect.value)} - {"Math"}
        self.inputs = [static_reader(compiler, ir.Identifier(shape.counter.span, name)) for name in inputs]

    def _total(self, compiler: Compiler, shape: Shape, effect: Effect) -> Callable[[Scope, int, int], Value] | None:
        """The sum of the addend over `count` iterations, where that is the counter or never changes."""
        addend = effect.addend
        if isinstance(addend, ir.Identifier) and addend.name == shape.counter.name:
            return lambda scope, start, count: float(count * start + self.step * count * (count - 1) // 2)
        changing = {shape.counter.name, *(other.target.name for other in shape.effects)}
        if addend is None or not _is_arithmetic(addend) or _names(addend) & changing:
            return None
        each = compiler.expression(addend)
        return lambda scope, start, count: value * count if _is_whole(value := each(scope)) else None

    def __call__(self, scope: Scope) -> bool:
        try:
            start = self.read(scope)
            stops = [(operator, bound(scope), modulus(scope)) for operator, bound, modulus in self.stops]
            inputs = [read(scope) for read in self.inputs]
        except Throw:
            return False  # the loop will meet it at the right moment
        if not _is_whole(start) or not all(type(value) in (float, Unknown) for value in inputs):
            return False
        counts = []
        for operator, bound, modulus in stops:
            if type(bound) is not float or type(modulus) is not float or bound != bound:
                return False
            counts.append(_iterations_until(operator, int(start), self.step, bound, modulus))
        count = min(counts)
        if counts[0] < SHORTEST_SKIPPED or abs(start + count * self.step) > MAX_SAFE_INTEGER:
            return False
        if count and not self._apply_effects(scope, int(start), count, known=Unknown not in map(type, inputs)):
            return False
        self.write(scope, start + count * self.step)
        scope.context.realm.spend(self.cost)
        scope.context.realm.clock.iterate(count)
        return True

    def _apply_effects(self, scope: Scope, start: int, count: int, *, known: bool) -> bool:
        results: list[Value] = []
        for effect, read, _, total in self.effects:
            old, change = read(scope), total(scope, start, count) if total and known else None
            if _is_whole(old) and _is_whole(change) and abs(old) + abs(change) <= MAX_SAFE_INTEGER:
                results.append(old + effect.sign * change)
            else:
                results.append(None)
        realm = scope.context.realm
        affordable = known and count * self.cost < realm.fuel + realm.fuel_withheld - limits.FUEL // 4
        if None in results and (affordable or self.guarded):
            return False
        for (effect, _, write, _), result in zip(self.effects, results, strict=True):
            write(scope, Unknown(effect.target.name, printable=False) if result is None else result)
        return True


def _is_whole(value: Value) -> TypeGuard[float]:
    return type(value) is float and value.is_integer()


def skipper(compiler: Compiler, node: ir.Loop, cost: int) -> Skipper | None:
    shape = _shape(node)
    return Skipper(compiler, shape, cost) if shape and not holder_finder(compiler, shape.counter.name) else None
