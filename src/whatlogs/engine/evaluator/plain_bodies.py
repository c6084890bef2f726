"""The commonest kind of function body, which is entered with the least work."""

from __future__ import annotations

from typing import TYPE_CHECKING, final

from whatlogs.engine.core import Value
from whatlogs.engine.core.values import Arguments, Missing
from whatlogs.engine.evaluator.compiler import Evaluate
from whatlogs.engine.evaluator.scopes import Context, Scope

if TYPE_CHECKING:
    from whatlogs.engine.evaluator.functions import ScriptFunction


@final
class PlainBody:
    """A body whose scope holds the signature, then the arguments, then the first values of its `variables`.

    `ScriptFunction` reads these fields to enter it without a further call.
    """

    __slots__ = ("count", "evaluate", "signature", "variables")

    def __init__(self, evaluate: Evaluate, template: list[Value | Missing], count: int) -> None:
        self.evaluate = evaluate
        self.count = count
        self.signature, self.variables = template[0], template[1 + self.count :]

    def invoke(self, function: ScriptFunction, context: Context, arguments: Arguments) -> Value:
        if len(arguments) != self.count:
            arguments = self.fitted(arguments)
        inner, evaluate = Scope(), self.evaluate
        inner.values = [self.signature, *arguments, *self.variables]
        inner.parent, inner.context = function.scope, context
        return evaluate(inner)

    def fitted(self, arguments: Arguments) -> Arguments:
        """One argument for each parameter."""
        missing = self.count - len(arguments)
        return (*arguments, *(None,) * missing) if missing > 0 else arguments[: self.count]
