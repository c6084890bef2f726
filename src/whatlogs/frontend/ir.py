"""The typed tree that the front end produces and the evaluator compiles.

It follows ESTree where that is convenient, with parentheses and types dropped, declarations collected per scope,
and no early errors left in it. String values and property names are UTF-16 code units (see `utf16`).
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from enum import StrEnum
from typing import Literal, TypeAlias, cast

from whatlogs.model.records import Record
from whatlogs.model.source import Span

LEAF_TYPES = {"Span", "str", "bool", "bool | float | int | str", "list[str]", "Declarations"}


class Node(Record):
    span: Span
    _branches = cast(tuple[str, ...], ())  # the fields that may hold nodes

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        cls._branches += tuple([name for name, kind in cls.__annotations__.items() if kind not in LEAF_TYPES])


class Expression(Node):
    pass


class Statement(Node):
    pass


class Declarations(Record):
    """What one scope declares, apart from `var`."""

    lexical: dict[str, bool]  # let, const and class names: is it constant?
    functions: list[Function]  # made on entry, in source order; their names are not in `lexical`


# Expressions


class Constant(Expression):
    value: bool | float | int | str  # a number is a float, a BigInt an int


class Null(Expression):
    pass


class RegExpLiteral(Expression):
    pattern: str
    flags: str


class Template(Expression):
    strings: list[str]  # one more than `expressions`
    expressions: list[Expression]


class TemplateObject(Expression):
    """The first argument of a tagged template, which is lowered to a `Call`."""

    cooked: list[str | None]
    raw: list[str]


class Identifier(Expression):
    name: str


class This(Expression):
    pass


class NewTarget(Expression):
    pass


class ImportMeta(Expression):
    pass


class ImportCall(Expression):
    specifier: Expression
    is_json: bool  # it has `{ with: { type: "json" } }`


class Spread(Expression):
    """`...x`, among arguments, array elements and object properties."""

    argument: Expression


class ArrayLiteral(Expression):
    elements: list[Expression | None]  # None is a hole


class PropertyDefinition(Node):
    kind: Literal["value", "method", "get", "set", "prototype"]  # "prototype" is a plain `__proto__: value`
    key: Expression  # a string Constant unless computed
    value: Expression


class ObjectLiteral(Expression):
    properties: list[PropertyDefinition | Spread]


class Member(Expression):
    object: Expression
    key: Expression  # a string Constant for `a.b`


class PrivateMember(Expression):
    object: Expression
    name: str  # with its "#"


class SuperMember(Expression):
    key: Expression


class PrivateIn(Expression):
    name: str
    object: Expression


class OptionalChain(Expression):
    """Wraps a whole chain that has a `?.` in it."""

    expression: Expression


class OptionalBase(Expression):
    """The `a` of `a?.b` or `a?.[b]`: when it is nullish, the enclosing `OptionalChain` is undefined."""

    expression: Expression


class Call(Expression):
    callee: Expression
    arguments: list[Expression]
    optional: bool  # `f?.()`
    site: Span  # where a reader places the call: for `a.b()` it starts at `b`, so each link of a chain has its line


class SuperCall(Expression):
    arguments: list[Expression]


class New(Expression):
    callee: Expression
    arguments: list[Expression]


class Unary(Expression):
    operator: str  # - + ! ~ typeof void delete
    argument: Expression


class Update(Expression):
    operator: str  # ++ --
    prefix: bool
    target: Expression


class Binary(Expression):
    operator: str
    left: Expression
    right: Expression


class Logical(Expression):
    operator: str  # && || ??
    left: Expression
    right: Expression


class Conditional(Expression):
    test: Expression
    then: Expression
    otherwise: Expression


class Assign(Expression):
    operator: str  # "" for `=`, otherwise what precedes it: "+", "&&"
    target: Target
    value: Expression


class Sequence(Expression):
    expressions: list[Expression]


class Await(Expression):
    argument: Expression


class Yield(Expression):
    argument: Expression | None
    delegate: bool


# Patterns


class Element(Node):
    """A parameter, or one item of a pattern."""

    target: Target
    default: Expression | None


class PatternProperty(Node):
    key: Expression
    element: Element


class ArrayPattern(Node):
    elements: list[Element | None]
    rest: Target | None
    declares: bool  # False in an assignment


class ObjectPattern(Node):
    properties: list[PatternProperty]
    rest: Target | None


# An Identifier, one of the three members, or a Call, which throws when it is assigned to.
Target: TypeAlias = Expression | ArrayPattern | ObjectPattern


# Functions and classes


class Body(Node):
    """The statements of a function, class static block or program."""

    statements: list[Statement]
    var_names: list[str]  # each once, with block functions that are copied out, without `declarations.functions`
    declarations: Declarations


class DeferredBody(Body):
    """A body that is lowered when it is first read. Most of a library's functions are never called."""

    def __init__(self, span: Span, lower: Callable[[], Body]) -> None:
        self.span = span
        self._lower = lower

    def __getattr__(self, name: str) -> object:
        """Python asks here while the fields are still unset."""
        if name not in Body.__match_args__:
            raise AttributeError(name)
        vars(self).update(vars(self._lower()))
        return getattr(self, name)


class Function(Expression):
    """`span` is the text that `toString` gives. An arrow's expression body is lowered to one `Return`."""

    kind: Literal["declaration", "expression", "arrow", "method", "constructor"]  # accessors are methods
    name: str  # as written; "" for arrows, methods, constructors and anonymous functions
    parameters: list[Element]
    rest: Target | None
    body: Body
    is_async: bool
    is_generator: bool
    strict: bool
    uses_arguments: bool  # `arguments` or a direct eval appears in it or in its arrows; never set on an arrow
    has_direct_eval: bool  # in its own parameters or body


class ClassElement(Node):
    """A field's initialiser is a parameterless method with one `Return`, and a static block is such a method too."""

    kind: Literal["method", "get", "set", "field", "block"]
    key: Expression | str | None  # a str is a private name with its "#"; None for a static block
    value: Function | None  # None for a field with no initialiser
    static: bool


class Class(Expression):
    name: str
    heritage: Expression | None
    constructor: Function | None
    elements: list[ClassElement]


# Statements


class ExpressionStatement(Statement):
    expression: Expression


class VariableDeclaration(Statement):
    """A declaration with one declarator. A class declaration is a `let` of a `Class`."""

    kind: Literal["var", "let", "const"]
    target: Target
    value: Expression | None


class CopyFunctionOut(Statement):
    """Stands where sloppy code declares a function in a block, if Annex B.3.2 also makes it a `var`.

    Other function declarations leave no statement.
    """

    name: str


class Block(Statement):
    statements: list[Statement]
    declarations: Declarations


class Using(Statement):
    """Hands the constant that was just declared to the `DisposalScope` whose statement this is."""

    name: Identifier
    is_async: bool


class DisposalScope(Statement):
    """All the statements of a block or body that has a `using` among them."""

    statements: list[Statement]


class If(Statement):
    test: Expression
    then: Statement
    otherwise: Statement | None


class Loop(Statement):
    """`for (;;)`, `while` and `do`."""

    initialisers: list[Statement]
    test: Expression | None
    update: Expression | None
    body: Statement
    declarations: Declarations  # those of the head
    body_first: bool


class ForEach(Statement):
    kind: Literal["in", "of", "await"]
    target: Target
    iterable: Expression
    body: Statement
    declarations: Declarations  # empty for `var` or a bare target, which are assigned rather than initialised


class Case(Node):
    test: Expression | None
    statements: list[Statement]


class Switch(Statement):
    discriminant: Expression
    cases: list[Case]
    declarations: Declarations


class Catch(Node):
    parameter: Target | None
    body: Block


class Try(Statement):
    block: Block
    handler: Catch | None
    finalizer: Block | None


class Throw(Statement):
    argument: Expression


class Return(Statement):
    argument: Expression | None


class Break(Statement):
    label: str | None


class Continue(Statement):
    label: str | None


class Labelled(Statement):
    label: str
    body: Statement


class With(Statement):
    object: Expression
    body: Statement


# Programs


class Goal(StrEnum):
    SCRIPT = "script"
    COMMONJS = "commonjs"  # the body of Node's wrapper function: `return` is allowed
    MODULE = "module"


COMMONJS_PARAMETERS = ("exports", "require", "module", "__filename", "__dirname")


class Import(Node):
    """A request for another module. A re-export makes one too, with no names."""

    specifier: str
    names: dict[str, str]  # local name: exported name, which is "*" for the namespace
    is_json: bool  # it has `with { type: "json" }`


class Export(Node):
    name: str | None  # None for `export *`
    local: str  # with a specifier, the name in that module or "*". A default expression is in the variable "default"
    specifier: str | None


class Program(Node):
    goal: Goal
    body: Body
    imports: list[Import]
    strict: bool
    has_await: bool  # at the top level
    has_direct_eval: bool
    exports: tuple[Export, ...]
    strict_call_targets: tuple[tuple[Span, str], ...]  # each `f() = 1`, with the SyntaxError that some engines give


def children(parent: Node) -> list[Node]:
    """Direct children, apart from the functions in `Declarations`."""
    found = []
    for name in parent._branches:
        field = getattr(parent, name)
        if isinstance(field, Node):
            found.append(field)
        elif type(field) is list:
            found += [item for item in field if isinstance(item, Node)]
    return found


def walk(root: Node) -> Iterator[Node]:
    """`root` and all below it in source order. Nested functions are yielded but not entered."""
    pending = [root]
    while pending:
        yield (current := pending.pop())
        if current is root or type(current) is not Function:
            pending.extend(reversed(children(current)))


def bound_names(target: Target | None) -> list[str]:
    """https://tc39.es/ecma262/#sec-static-semantics-boundnames"""
    if isinstance(target, ArrayPattern):
        parts = [element.target for element in target.elements if element]
    elif isinstance(target, ObjectPattern):
        parts = [entry.element.target for entry in target.properties]
    else:
        return [target.name] if isinstance(target, Identifier) else []
    return [name for part in (*parts, target.rest) for name in bound_names(part)]
