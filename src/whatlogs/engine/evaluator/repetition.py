"""Watches the start of a run for proof that it never ends.

It logs every value, and spoils the log wherever the run does something that may keep state out of the log's sight, such
as reading the clock, writing a property or stepping an iterator. `cycles` then looks for rounds that repeat: those of
one loop, or of the jobs that keep scheduling each other.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, TypeVar

from whatlogs.engine.core import Job, JSObject, Promise, Throw, Value
from whatlogs.engine.core.coroutines import Steps
from whatlogs.engine.core.costs import JOB_COST
from whatlogs.engine.core.describe import peek
from whatlogs.engine.core.errors import OutOfFuel
from whatlogs.engine.core.functions import NativeFunction
from whatlogs.engine.core.promises import Reaction, ResolvingFunction
from whatlogs.engine.core.values import MISSING, Arguments
from whatlogs.engine.evaluator.compiler import Compiler, Evaluate, Resumable
from whatlogs.engine.evaluator.cycles import Log
from whatlogs.engine.evaluator.functions import ScriptFunction
from whatlogs.engine.evaluator.peeking import PRIMITIVES, builtin_name, is_pure_builtin, peek_property, peek_variable
from whatlogs.engine.evaluator.scopes import Context, Scope
from whatlogs.engine.evaluator.temporaries import Temporary
from whatlogs.engine.evaluator.variables import Write, holder_finder, resolve
from whatlogs.events import JobKind
from whatlogs.frontend import ir
from whatlogs.model.notices import Notice

if TYPE_CHECKING:
    from whatlogs.engine.evaluator.bodies import Enter, Invoke
    from whatlogs.engine.evaluator.calls import Callee
    from whatlogs.engine.evaluator.patterns import BindElement

T = TypeVar("T")

FIRST_LOOK, LAST_LOOK = 500, 32_000  # entries; it looks each time that the log has doubled
SETTLED_TASKS = 50  # by then, a page has loaded
TASKS = ("setTimeout", "setInterval", "setImmediate")
MICROTASKS = ("queueMicrotask", "process.nextTick")
SCHEDULERS = (*TASKS, "queueMicrotask", "nextTick")
PRINTERS = ("log", "info", "warn", "error", "debug")
PLAIN_JOBS = (JobKind.CALLBACK, JobKind.CONTINUATION, JobKind.ADOPTION_START, JobKind.ADOPTION_END)
PLAIN_EXPRESSIONS = (
    *(ir.Constant, ir.Null, ir.Template, ir.Identifier, ir.This, ir.Function, ir.Member, ir.Await, Temporary),
    *(ir.Unary, ir.Binary, ir.Logical, ir.Conditional, ir.Sequence, ir.Assign, ir.Update, ir.Call, ir.New),
)


class Prover:
    """The `Watcher` and the `Supervisor` of one run, which it cuts off once it has a proof or gives up.

    `is_alone` says that no page and no other code can bring in events.
    """

    def __init__(self, is_alone: Callable[[], bool]) -> None:
        self.never_ends = False
        self._is_alone = is_alone
        self._log = Log()
        self._next_look = FIRST_LOOK
        self._loops: list[list[int]] = []  # where each iteration began, for each running loop that cannot suspend
        self._loop_bodies: set[ir.Node] = set()
        self._iterated: set[ir.Node] = set()  # the bodies of `for in` and `for of`
        self._job_starts: list[int] = []
        self._pending: set[Job] = set()
        self._tasks = 0
        self._last_task = self._last_rivalled_task = -1
        self._expects_events = self._is_blind = False

    # The proof

    def _add(self, what: object, value: object) -> None:
        self._log.add(what, value)
        if len(self._log.entries) >= self._next_look:
            self._next_look *= 2
            self.never_ends = not self._is_blind and (
                any(map(self._log.cycle_start, self._loops)) or self._jobs_recur()
            )
            if self.never_ends or self._next_look > LAST_LOOK:
                raise OutOfFuel

    def _jobs_recur(self) -> bool:
        """Microtasks that recur starve all else. A timer that recurs must be the only thing that is waiting."""
        if (start := self._log.cycle_start(self._job_starts)) is None:
            return False
        is_undisturbed = self._tasks > SETTLED_TASKS and not self._expects_events and self._is_alone()
        return self._last_task < start or (is_undisturbed and self._last_rivalled_task < start)

    def _mark(self, marks: list[int]) -> None:
        marks.append(len(self._log.entries))
        self._add("jobs waiting", len(self._pending))  # a queue that grows ends in a crash

    def _note(self, node: ir.Node, value: object) -> None:
        if isinstance(value, NativeFunction) and _is_from_the_host(value) and not _is_plain_builtin(value):
            self._expects_events = True
        if type(value) not in PRIMITIVES and not self._may_use(self._log.parents.get(node), node, value):
            self._log.spoil()
        self._add(node, value)

    def _may_use(self, parent: ir.Node | None, node: ir.Node, value: object) -> bool:
        """Whether an object can be used there without running anything unseen."""
        if not isinstance(value, JSObject):
            return False
        match parent:
            case ir.Member(key=ir.Constant(value=str(key))):
                return peek_property(value, key) is not MISSING
            case ir.Call() | ir.New() if node is parent.callee:
                return self._is_watched(value) or _is_plain_builtin(value)
            case ir.Call() | ir.New() | ir.Await():
                return self._is_watched(value) or isinstance(value, Promise | ResolvingFunction)
            case ir.Binary(operator="===" | "!==") | ir.Unary(operator="!" | "typeof") | ir.Assign(operator=""):
                return True
            case ir.Binary() | ir.Unary() | ir.Assign() | ir.Update() | ir.Template() | ir.Member():
                return False
        is_thenable = value.is_proxy or peek(value, "then") is not None  # it may be returned to a promise
        return isinstance(value, Promise) or not is_thenable

    def _is_watched(self, function: object) -> bool:
        return isinstance(function, ScriptFunction) and function.code.outer.watcher is self

    def _adopt(self, node: ir.Node) -> bool:
        """Learns of a node as it is compiled, and says whether the log can account for it."""
        self._log.parents.update(dict.fromkeys(ir.children(node), node))
        match node:
            case ir.ForEach():
                self._iterated.add(node.body)
                return False
            case ir.ImportCall():
                self._expects_events = True
            case ir.Assign() | ir.Update() | ir.VariableDeclaration():
                return isinstance(node.target, ir.Identifier)
            case ir.Call() | ir.New():
                return not any(isinstance(argument, ir.Spread) for argument in node.arguments)
            case ir.Member(key=key):
                return isinstance(key, ir.Constant) and isinstance(key.value, str)
            case ir.Unary(operator="delete") | ir.With() | ir.Using():
                return False
        return isinstance(node, (ir.Statement, *PLAIN_EXPRESSIONS))

    # As a watcher

    def plain(self, node: ir.Node, run: Callable[[Scope], T]) -> Callable[[Scope], T]:
        if isinstance(node, ir.Identifier):  # `reader` has it
            return run
        is_plain, is_loop = self._adopt(node), isinstance(node, ir.Loop)
        if isinstance(node, ir.Loop):
            self._loop_bodies.add(node.body)

        def watched(scope: Scope) -> T:
            if not is_plain or node in self._iterated:
                self._log.spoil()
            if node in self._loop_bodies:
                self._mark(self._loops[-1])
            if is_loop:
                self._loops.append([])
            try:
                result = run(scope)
            except Throw:
                self._log.spoil()
                raise
            finally:
                if is_loop:
                    self._loops.pop()
            if isinstance(node, ir.Expression):
                self._note(node, result)
            return result

        return watched

    def resumable(self, node: ir.Node, proceed: Resumable[T]) -> Resumable[T]:
        is_plain = self._adopt(node)

        def watched(scope: Scope) -> Steps[T]:
            if not is_plain or node in self._iterated:
                self._log.spoil()
            return (yield from proceed(scope))

        return watched

    def reader(self, compiler: Compiler, node: ir.Identifier, read: Evaluate) -> Evaluate:
        self._is_blind |= bool(holder_finder(compiler, node.name))
        is_global = resolve(compiler.layout, node.name) is None

        def watched(scope: Scope) -> Value:
            value = read(scope)
            # The host has getters for objects such as `process`, and for readings such as `scrollY`.
            if is_global and type(value) in PRIMITIVES and peek_variable(compiler.layout, scope, node.name) is MISSING:
                self._log.spoil()
            self._note(node, value)
            return value

        return watched

    def writer(self, compiler: Compiler, node: ir.Identifier, write: Write) -> Write:
        self._is_blind |= bool(holder_finder(compiler, node.name))
        if resolve(compiler.layout, node.name):
            return write

        def watched(scope: Scope, value: Value) -> None:
            write(scope, value)
            if peek_variable(compiler.layout, scope, node.name) is MISSING:  # a setter took it
                self._log.spoil()

        return watched

    def callee(self, node: ir.Expression, find: Callee) -> Callee:
        if isinstance(node, ir.Member) and not self._adopt(node):
            self._is_blind = True

        def watched(scope: Scope) -> tuple[Value, Value]:
            function, this = find(scope)
            self._note(node, function)
            if not self._is_watched(function) and not _is_printer(function):
                self._log.deciding_calls.add(self._log.parents[node])
            if is_pure_builtin(function) and builtin_name(function)[0] != "math" and isinstance(this, JSObject):
                self._log.spoil()  # a string's method converts the object that it is called on
            return function, this

        return watched

    def function(self, invoke: Invoke) -> Invoke:
        def watched(function: ScriptFunction, context: Context, arguments: Arguments) -> Value:
            if not all(isinstance(each.target, ir.Identifier) for each in function.code.node.parameters):
                self._log.spoil()
            self._add("call", function)
            return invoke(function, context, arguments)

        return watched

    def program(self, program: ir.Program) -> None:
        return

    def temporary(self, node: Temporary, write: Write) -> Write:
        return write

    def default(self, target: ir.Target, default: ir.Expression, bind: BindElement) -> BindElement:
        return bind

    def place(self, node: ir.Member, locate: Callable[[Scope], T]) -> Callable[[Scope], T]:
        return locate

    def arguments(self, evaluate: Callable[[Scope], Arguments]) -> Callable[[Scope], Arguments]:
        return evaluate

    def parameters(self, compiler: Compiler, node: ir.Function, enter: Enter) -> Enter:
        return enter

    def body(self, proceed: Resumable[Value]) -> Resumable[Value]:
        return proceed

    # As a supervisor

    def job_made(self, job: Job) -> None:
        self._pending.add(job)
        self._log.add("made", job)

    def run_job(self, job: Job) -> None:
        self._mark(self._job_starts)
        self._add("run", job)
        if job.api != "setInterval":
            self._pending.discard(job)
        if job.api in TASKS:
            self._tasks += 1
            self._last_task = self._job_starts[-1]
            if any(other is not job and not isinstance(other, Reaction) for other in self._pending):
                self._last_rivalled_task = self._last_task
        if not self._is_plain_job(job):
            self._log.spoil()
        job.realm.step(JOB_COST)
        job.steps()

    def _is_plain_job(self, job: Job) -> bool:
        is_known = job.api in (*TASKS, *MICROTASKS) or isinstance(job, Reaction) or job.kind is JobKind.ADOPTION_START
        callback = job.callback
        is_seen = callback is None or self._is_watched(callback) or isinstance(callback, ResolvingFunction)
        return is_known and is_seen and job.kind in PLAIN_JOBS

    def noted(self, notice: Notice) -> None:
        return

    def uncaught(self, error: Value) -> bool:
        self._log.spoil()
        return False


def _is_from_the_host(function: object) -> bool:
    return builtin_name(function)[0].startswith("whatlogs.hosts.")


def _is_printer(function: object) -> bool:
    module, name = builtin_name(function)
    return module.startswith("whatlogs.hosts.console") and name in PRINTERS


def _is_plain_builtin(function: object) -> bool:
    """Whether all that it does is in the log: it computes, prints, schedules a job or fulfils a promise."""
    if isinstance(function, ResolvingFunction):
        return function.role == "resolve"
    module, name = builtin_name(function)
    is_scheduler = _is_from_the_host(function) and name in SCHEDULERS and not module.endswith("promises")
    is_of_promises = module == "promise" and name in ("Promise", "resolve", "then")
    return is_scheduler or is_of_promises or _is_printer(function) or is_pure_builtin(function)
