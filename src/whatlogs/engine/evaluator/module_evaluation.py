"""The order in which linked modules run: https://tc39.es/ecma262/#sec-moduleevaluation"""

from __future__ import annotations

from collections.abc import Callable
from enum import Enum, auto
from itertools import count

from whatlogs.engine.core import Promise, Throw
from whatlogs.engine.core.promises import Reaction
from whatlogs.engine.evaluator.module_records import Module, SourceModule, with_place
from whatlogs.events import JobKind
from whatlogs.model.rules import Rule
from whatlogs.model.rules.modules import ModuleRule

Done = Callable[[Throw | None], None]  # hears that a module has finished, and with what error


class Status(Enum):
    LINKED = auto()
    EVALUATING = auto()
    EVALUATING_ASYNC = auto()
    EVALUATED = auto()


class Progress:
    """How far one module has got. The fields are those of the standard's Cyclic Module Record."""

    def __init__(self, module: Module) -> None:
        self.module = module
        self.status = Status.LINKED
        self.error: Throw | None = None
        self.ancestor_index = 0
        self.cycle_root = self
        self.async_order = 0  # not 0 while it awaits, or waits for an import that does
        self.pending_dependencies = 0
        self.async_parents: list[Progress] = []
        self.listeners: list[Done] = []

    def finish(self, error: Throw | None = None) -> None:
        self.status, self.error, self.async_order = Status.EVALUATED, error, 0
        for listener in self.listeners:
            listener(error)


class Evaluation:
    """Runs the modules of one realm."""

    def __init__(self) -> None:
        self._progress: dict[Module, Progress] = {}
        self._async_order = count(1)

    def status(self, module: Module) -> Status:
        return self._of(module).status

    def evaluate(self, module: Module, done: Done, rule: Rule | None = None) -> None:
        """`rule` says why the module itself runs. `done` is called at once unless something awaits."""
        root = self._of(module).cycle_root
        stack: list[Progress] = []
        try:
            self._visit(root, stack, rule)
        except Throw as thrown:
            for each in stack:
                each.finish(with_place(thrown, module.realm))
            return done(thrown)
        return root.listeners.append(done) if root.async_order else done(None)

    def _of(self, module: Module) -> Progress:
        if module not in self._progress:
            self._progress[module] = Progress(module)
        return self._progress[module]

    def _visit(self, own: Progress, stack: list[Progress], rule: Rule | None) -> None:
        """https://tc39.es/ecma262/#sec-innermoduleevaluation"""
        if own.error:
            raise own.error
        if own.status is not Status.LINKED:
            return
        own.status = Status.EVALUATING
        own.ancestor_index = index = len(stack)
        stack.append(own)
        for required in map(self._of, own.module.requested.values()):
            if required.status is Status.EVALUATING and required is not own and not required.async_order:
                rule = ModuleRule.IMPORT_CYCLE_RUNS_DEEPEST_FIRST
            self._visit(required, stack, ModuleRule.IMPORTS_RUN_FIRST)
            if required.status is Status.EVALUATING:
                own.ancestor_index = min(own.ancestor_index, required.ancestor_index)
            elif (required := required.cycle_root).error:
                raise required.error
            if required.async_order:
                own.pending_dependencies += 1
                required.async_parents.append(own)
        if own.pending_dependencies or own.module.has_await:
            own.async_order = next(self._async_order)
        if not own.pending_dependencies:
            self._execute(own, rule)
        if own.ancestor_index == index:
            for member in stack[index:]:
                member.status = Status.EVALUATING_ASYNC if member.async_order else Status.EVALUATED
                member.cycle_root = own
            del stack[index:]

    def _execute(self, own: Progress, rule: Rule | None) -> None:
        module, tracer = own.module, own.module.realm.tracer
        is_shown = tracer.enabled and module.name and (rule or any(each.name for each in module.requested.values()))
        traced = is_shown and isinstance(module, SourceModule) and tracer.enter(module.name, module.program.span, rule)
        try:
            body = module.execute()
        finally:
            if traced:
                tracer.leave()
        if body:
            body.subscribe(AsyncModuleEnd(body, lambda error: self._fail(own, error) if error else self._fulfil(own)))

    def _fulfil(self, own: Progress) -> None:
        """https://tc39.es/ecma262/#sec-async-module-execution-fulfilled"""
        if own.status is Status.EVALUATED:
            return
        own.finish()
        ready: list[Progress] = []
        _gather_available_ancestors(own, ready)
        for parent in sorted(ready, key=lambda each: each.async_order):
            if parent.status is Status.EVALUATED:
                continue
            try:
                self._execute(parent, ModuleRule.AWAIT_HOLDS_IMPORTERS)
            except Throw as thrown:
                self._fail(parent, with_place(thrown, own.module.realm))
            else:
                if not parent.module.has_await:
                    parent.finish()

    def _fail(self, own: Progress, error: Throw) -> None:
        """https://tc39.es/ecma262/#sec-async-module-execution-rejected"""
        if own.status is not Status.EVALUATED:
            own.finish(error)
            for parent in own.async_parents:
                self._fail(parent, error)


def _gather_available_ancestors(own: Progress, ready: list[Progress]) -> None:
    for parent in own.async_parents:
        if parent not in ready and not parent.cycle_root.error and not parent.error:
            parent.pending_dependencies -= 1
            if not parent.pending_dependencies:
                ready.append(parent)
                if not parent.module.has_await:
                    _gather_available_ancestors(parent, ready)


class AsyncModuleEnd(Reaction):
    """The job that follows the last statement of a module with a top-level await."""

    def __init__(self, body: Promise, done: Done) -> None:
        super().__init__(body.realm, "module", self._end, kind=JobKind.INTERNAL)
        self._body = body
        self._done = done

    def _end(self) -> None:
        if not self.rejected:
            return self._done(None)
        thrown = Throw(self.argument)
        thrown.span = self._body.rejected_at
        return self._done(thrown)
