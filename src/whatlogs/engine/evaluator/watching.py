"""What the compiler offers to code that follows a run's values. Without a watcher, no closure is wrapped."""

from __future__ import annotations

from collections.abc import Callable
from typing import Protocol, TypeVar

from whatlogs.engine.core import Value
from whatlogs.engine.core.values import Arguments
from whatlogs.engine.evaluator.bodies import Enter, Invoke
from whatlogs.engine.evaluator.calls import Callee
from whatlogs.engine.evaluator.compiler import Compiler, Evaluate, Resumable
from whatlogs.engine.evaluator.patterns import BindElement
from whatlogs.engine.evaluator.scopes import Scope
from whatlogs.engine.evaluator.temporaries import Temporary
from whatlogs.engine.evaluator.variables import Write
from whatlogs.frontend import ir

T = TypeVar("T")


class Watcher(Protocol):
    """Each method takes a closure, and gives one that does the same and spends the same fuel."""

    def program(self, program: ir.Program) -> None:
        """Hears of a program before any of it is compiled."""

    def plain(self, node: ir.Node, run: Callable[[Scope], T]) -> Callable[[Scope], T]: ...

    def resumable(self, node: ir.Node, proceed: Resumable[T]) -> Resumable[T]: ...

    def temporary(self, node: Temporary, write: Write) -> Write: ...

    def reader(self, compiler: Compiler, node: ir.Identifier, read: Evaluate) -> Evaluate: ...

    def writer(self, compiler: Compiler, node: ir.Identifier, write: Write) -> Write: ...

    def default(self, target: ir.Target, default: ir.Expression, bind: BindElement) -> BindElement: ...

    def place(self, node: ir.Member, locate: Callable[[Scope], T]) -> Callable[[Scope], T]:
        """For a property that is read and then written."""

    def callee(self, node: ir.Expression, find: Callee) -> Callee: ...

    def arguments(self, evaluate: Callable[[Scope], Arguments]) -> Callable[[Scope], Arguments]: ...

    def function(self, invoke: Invoke) -> Invoke: ...

    def parameters(self, compiler: Compiler, node: ir.Function, enter: Enter) -> Enter:
        """For parameters that are plain names, which no writer sets."""

    def body(self, proceed: Resumable[Value]) -> Resumable[Value]: ...
