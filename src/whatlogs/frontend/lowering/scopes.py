"""Collects declarations, and rejects the ones that clash."""

from __future__ import annotations

from collections.abc import Collection, Iterator

from whatlogs.frontend import ir
from whatlogs.frontend.errors import syntax_error
from whatlogs.model.messages import Message
from whatlogs.model.notices import EarlyError


def redeclared(name: ir.Identifier, first: str = "") -> EarlyError:
    """`first` is what the name was first declared as, if that is known."""
    return syntax_error(name.span, Message.ALREADY_DECLARED(name=name.name, **{"first": first} if first else {}))


class Scope:
    """A block, or with no parent the top of a function or program."""

    __slots__ = (
        "block_functions",
        "declarations",
        "hoisted",
        "kinds",
        "lexical",
        "parameters",
        "parent",
        "repeatable",
        "vars",
    )

    def __init__(self, parent: Scope | None, parameters: Collection[str] = ()) -> None:
        self.parent = parent
        self.parameters = parameters  # of the function or `catch` whose body this is
        self.declarations = ir.Declarations({}, [])
        self.lexical: set[str] = set()  # all that a `var` would clash with
        self.kinds: dict[str, str] = {}  # for errors: what each name is declared as, or "" if that is not known
        self.repeatable: set[str] = set()  # sloppy block functions, which may be declared again
        self.vars: dict[str, None] = {}  # declared here or further in
        self.hoisted: set[str] = set()  # top-level functions, which clash as a `var` does
        self.block_functions: list[tuple[Scope, str, list[ir.Statement], int]] = []

    def outwards(self) -> Iterator[Scope]:
        scope: Scope | None = self
        while scope:
            yield scope
            scope = scope.parent

    def reserve(self, name: ir.Identifier, kind: str = "") -> None:
        """Takes a name for a lexical binding."""
        key = name.name
        if key in self.lexical or key in self.vars or key in self.hoisted or key in self.parameters:
            parameter = "catch parameter" if self.parent else "formal parameter"
            raise redeclared(name, parameter if key in self.parameters else self.kinds.get(key, ""))
        self.lexical.add(key)
        self.kinds[key] = kind

    def declare(self, kind: str, name: ir.Identifier) -> None:
        if kind != "var":
            if name.name == "let":
                raise syntax_error(name.span, "let is disallowed as a lexically bound name")
            self.reserve(name, kind)
            self.declarations.lexical[name.name] = kind == "const"
            return
        for scope in self.outwards():
            if name.name in scope.lexical:
                raise redeclared(name, scope.kinds.get(name.name, ""))
            scope.vars[name.name] = None
            scope.kinds[name.name] = "var" if scope.kinds.get(name.name, "var") == "var" else ""

    def declare_like_var(self, name: ir.Identifier) -> None:
        if name.name in self.lexical:
            raise redeclared(name, self.kinds.get(name.name, ""))
        self.hoisted.add(name.name)
        self.kinds[name.name] = "function" if self.kinds.get(name.name, "function") == "function" else ""

    def declare_sloppy_function(self, name: ir.Identifier, statements: list[ir.Statement]) -> None:
        """Whether it is also a `var` depends on declarations still to come, so `var_names` decides."""
        if name.name not in self.repeatable:
            self.reserve(name, "function")
            self.repeatable.add(name.name)
        *_, top = self.outwards()
        top.block_functions.append((self, name.name, statements, len(statements)))
        statements.append(ir.CopyFunctionOut(name.span, name.name))

    def var_names(self) -> list[str]:
        """Closes a top scope. https://tc39.es/ecma262/#sec-web-compat-functiondeclarationinstantiation"""
        copied = []
        for block, name, statements, index in reversed(self.block_functions):
            # Unlike the standard, V8 lets a function through an outer block that has one of the same name.
            hidden = any(name in scope.lexical and name not in scope.repeatable for scope in block.outwards())
            if hidden or name in self.parameters:
                del statements[index]
            elif name not in self.hoisted:
                copied.append(name)
        return list(self.vars | dict.fromkeys(reversed(copied)))
