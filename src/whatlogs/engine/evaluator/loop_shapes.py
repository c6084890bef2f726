"""Recognises counted loops whose bodies only test the counter and do arithmetic on variables."""

from __future__ import annotations

from collections.abc import Iterator

from whatlogs.frontend import ir
from whatlogs.model.records import NamedTuple

NEGATED = {"<": ">=", "<=": ">", ">": "<=", ">=": "<", "!=": "==", "!==": "==="}
COMPARISONS = {*NEGATED, *NEGATED.values()}
ARITHMETIC = {"+", "-", "*", "/", "%", "**", "&", "|", "^", "<<", ">>", ">>>"}
# Nanoseconds in Node 24, once optimised, by operator or function of Math. The others are a machine instruction or two.
SLOW_FUNCTIONS = "acos acosh asin asinh atan atan2 atanh cbrt cos cosh exp expm1 hypot log log10 log1p log2 pow"
NANOSECONDS = {"/": 1, "%": 1.5, "**": 20, "random": 7, "sqrt": 0.5} | dict.fromkeys(
    [*SLOW_FUNCTIONS.split(), "sin", "sinh", "tan", "tanh"], 25
)
QUICK_NANOSECONDS = 0.2


class Guard(NamedTuple):
    """`counter operator bound`, or `counter % modulus operator bound`."""

    operator: str
    bound: ir.Expression
    modulus: ir.Expression | None = None


class Count(NamedTuple):
    """How a loop counts. `end` holds once it is over, and `first` is known for a loop inside another."""

    counter: ir.Identifier
    step: int
    end: Guard
    first: ir.Expression | None = None


class Effect(NamedTuple):
    """`target = value`. If that is `target + addend` or `target - addend`, `sign` says which."""

    target: ir.Identifier
    value: ir.Expression
    sign: int = 0
    addend: ir.Expression | None = None
    inside: tuple[Count, ...] = ()  # the inner loops around it


class Shape:
    def __init__(self, count: Count) -> None:
        self.count = count
        self.guards: list[Guard] = []  # of the statements that must really run
        self.effects: list[Effect] = []  # writes to variables that the next iteration reads
        self.inner_loops: list[tuple[Count, ...]] = []  # each with those around it
        self.durations: dict[tuple[Count, ...], float] = {}  # ms for one pass of a body, by the inner loops around it
        self.inputs: set[str] = set()  # the variables whose values an iteration starts from
        self.locals: set[str] = set()
        self.overwritten: set[str] = set()  # variables that each iteration sets before it reads them

    @property
    def changing(self) -> set[str]:
        carried = (effect.target.name for effect in self.effects)
        return {self.count.counter.name, *carried, *self.locals, *self.overwritten}

    def is_invariant(self, node: ir.Expression) -> bool:
        return _is_arithmetic(node, random=False) and _names(node).isdisjoint(self.changing)


def shape_of(node: ir.Loop) -> Shape | None:
    count, statements = _counting(node)
    if count is None:
        return None
    shape, fresh = Shape(count), set[str]()
    if isinstance(node.body, ir.Block):
        shape.locals.update(node.body.declarations.lexical)
    for statement in statements:
        guard = _guard_of(statement, count.counter.name)
        # Arithmetic under a guard that often holds is better skipped than visited.
        is_arithmetic = (not guard or guard.modulus) and _BodyAnalysis(Shape(count), set()).accepts(statement)
        if guard and not is_arithmetic:
            shape.guards.append(guard)
        elif not _BodyAnalysis(shape, fresh).accepts(statement):
            return None
    return shape if _is_consistent(shape) else None


def head_of(node: ir.Loop) -> Shape | None:
    """The shape of a loop that counts to a bound, as if its body were empty."""
    count, _ = _counting(node)
    return Shape(count) if count and _is_consistent(Shape(count)) else None


def _is_consistent(shape: Shape) -> bool:
    counts = [shape.count, *(loops[-1] for loops in shape.inner_loops)]
    guards = [*shape.guards, *(count.end for count in counts)]
    fixed = [*(guard.bound for guard in guards), *(guard.modulus for guard in guards), *(c.first for c in counts)]
    carried = {effect.target.name for effect in shape.effects}
    temporary = shape.locals | shape.overwritten
    return (
        all(shape.is_invariant(part) for part in fixed if part)
        and shape.count.counter.name not in carried | temporary
        and temporary.isdisjoint(carried | shape.inputs)
    )


class _BodyAnalysis(NamedTuple):
    """Adds statements to a shape. `fresh` are the variables that this iteration has certainly set by now."""

    shape: Shape
    fresh: set[str]
    inside: tuple[Count, ...] = ()
    conditional: bool = False

    def accepts(self, node: ir.Statement) -> bool:
        match node:
            case ir.Block():
                self.shape.locals.update(node.declarations.lexical)
                inner = self._replace(fresh=self.fresh - set(node.declarations.lexical))
                return not node.declarations.functions and all(map(inner.accepts, node.statements))
            case ir.If():
                branches = (branch for branch in (node.then, node.otherwise) if branch)
                return self._reads(node.test) and all(
                    self._replace(fresh=set(self.fresh), conditional=True).accepts(branch) for branch in branches
                )
            case ir.Loop():
                return self._accepts_loop(node)
            case ir.VariableDeclaration(target=ir.Identifier() as target, value=ir.Expression() as value):
                return self._writes(Effect(target, value))
            case ir.ExpressionStatement(expression=expression):
                return self._writes(effect) if (effect := _effect(expression)) else self._reads(expression, used=False)
        return False

    def _accepts_loop(self, node: ir.Loop) -> bool:
        count, statements = _counting(node)
        match node.initialisers:
            case [ir.VariableDeclaration(target=ir.Identifier() as target, value=ir.Expression() as first)]:
                start: Effect | None = Effect(target, first)
            case [ir.ExpressionStatement(expression=expression)]:
                start = _effect(expression)
            case _:
                return False
        if not count or not start or start.target.name != count.counter.name or not node.update or self.conditional:
            return False
        self.shape.locals.update(node.declarations.lexical)
        if isinstance(node.body, ir.Block):
            self.shape.locals.update(node.body.declarations.lexical)
        inside = (*self.inside, count._replace(first=start.value))
        self.shape.inner_loops.append(inside)
        inner = self._replace(fresh=set(self.fresh))
        return inner._writes(start) and all(map(inner._replace(inside=inside).accepts, statements))

    def _reads(self, node: ir.Expression, *, used: bool = True) -> bool:
        duration = _duration(node, used=used) / (2 if self.conditional else 1)
        self.shape.durations[self.inside] = self.shape.durations.get(self.inside, 0) + duration
        self.shape.inputs |= _names(node) - self.fresh - {"Math"}
        return _is_arithmetic(node, random=True)

    def _writes(self, effect: Effect) -> bool:
        name, shape = effect.target.name, self.shape
        if not self._reads(effect.value) or any(name == count.counter.name for count in self.inside):
            return False
        if name in shape.locals:
            self.fresh.add(name)
        elif name not in shape.inputs and not self.conditional:
            self.fresh.add(name)
            shape.overwritten.add(name)
        else:
            shape.effects.append(
                effect._replace(inside=self.inside, addend=None if self.conditional else effect.addend)
            )
        return True


def _duration(node: ir.Expression, *, used: bool) -> float:
    """The time taken, in ms. V8 leaves out arithmetic whose result is not used, but still draws random numbers."""
    nanoseconds = 0.0
    for part in ir.walk(node):
        match part:
            case ir.Binary(operator=name) | ir.Member(key=ir.Constant(value=str(name))) if used or name == "random":
                nanoseconds += NANOSECONDS.get(name, QUICK_NANOSECONDS)
    return nanoseconds / 1e6


def _names(node: ir.Node) -> set[str]:
    return {part.name for part in ir.walk(node) if isinstance(part, ir.Identifier)}


def _is_arithmetic(node: ir.Expression, *, random: bool) -> bool:
    match node:
        case ir.Constant(value=float()) | ir.Identifier():
            return True
        case ir.Unary(operator="-" | "+" | "~" | "!"):
            parts = [node.argument]
        case ir.Binary() if node.operator in ARITHMETIC | COMPARISONS:
            parts = [node.left, node.right]
        case ir.Logical():
            parts = [node.left, node.right]
        case ir.Call(callee=ir.Member(object=ir.Identifier(name="Math"), key=ir.Constant(value=name))):
            if name == "random" and not random:
                return False
            parts = node.arguments
        case _:
            return False
    return all(_is_arithmetic(part, random=random) for part in parts)


def _effect(node: ir.Expression | None) -> Effect | None:
    match node:
        case ir.Update(target=ir.Identifier() as target, operator=operator):
            return _effect(ir.Assign(node.span, operator[0], target, ir.Constant(node.span, 1.0)))
        case ir.Assign(target=ir.Identifier() as target, operator=operator, value=value):
            value = ir.Binary(node.span, operator, target, value) if operator else value
            match value:
                case ir.Binary(operator="+" | "-", left=ir.Identifier(name=target.name), right=addend):
                    return Effect(target, value, 1 if value.operator == "+" else -1, addend)
            return Effect(target, value)
    return None


def _guard(node: ir.Expression | None, counter: str) -> Guard | None:
    if not isinstance(node, ir.Binary) or node.operator not in COMPARISONS:
        return None
    match node.left:
        case ir.Identifier(name=name) if name == counter:
            return Guard(node.operator, node.right)
        case ir.Binary(operator="%", left=ir.Identifier(name=name)) if name == counter and node.operator[0] == "=":
            return Guard(node.operator, node.right, node.left.right)
    return None


def _guard_of(node: ir.Statement, counter: str) -> Guard | None:
    match node:
        case ir.If(test=test, otherwise=None) | ir.ExpressionStatement(expression=ir.Logical(operator="&&", left=test)):
            return _guard(test, counter)
    return None


def _statements(body: ir.Statement) -> list[ir.Statement]:
    found = body.statements if isinstance(body, ir.Block) and not body.declarations.functions else [body]
    ends_in_continue = found and isinstance(last := found[-1], ir.Continue) and last.label is None
    return found[:-1] if ends_in_continue else found


def _counting(node: ir.Loop) -> tuple[Count | None, list[ir.Statement]]:
    """How it counts, and the rest of its body."""
    for test, update, rest in _candidate_updates(node):
        match _effect(update):
            case Effect(target=counter, sign=sign, addend=ir.Constant(value=float(size))) if size and size.is_integer():
                end = _guard(test, counter.name)
                if end and not end.modulus and end.operator in NEGATED:
                    return Count(counter, sign * int(size), end._replace(operator=NEGATED[end.operator])), rest
    return None, []


def _candidate_updates(node: ir.Loop) -> Iterator[tuple[ir.Expression | None, ir.Expression, list[ir.Statement]]]:
    """A test, an update and the rest of the body, for each place where a `while` may keep its update."""
    test, statements = node.test, _statements(node.body)
    if node.update:
        yield test, node.update, statements
        return
    if isinstance(test, ir.Update):  # while (n--)
        test = ir.Binary(test.span, "!==", test, ir.Constant(test.span, 0.0))
    if isinstance(test, ir.Binary) and isinstance(update := test.left, ir.Update):
        # One short of the bound, in case the update comes first. The last iterations really run.
        margin = ir.Binary(test.span, "-" if update.operator == "++" else "+", test.right, ir.Constant(test.span, 1.0))
        if not _uses_variable(statements, update.target):
            yield ir.Binary(test.span, test.operator, update.target, margin), update, statements
    for index, statement in enumerate(statements):
        step = statement.expression if isinstance(statement, ir.ExpressionStatement) else None
        if step and (effect := _effect(step)) and not _uses_variable(later := statements[index + 1 :], effect.target):
            yield test, step, statements[:index] + later


def _uses_variable(statements: list[ir.Statement], target: ir.Expression) -> bool:
    return any(not _names(statement).isdisjoint(_names(target)) for statement in statements)
