"""The functions that a puzzle defines: https://tc39.es/ecma262/#sec-ecmascript-function-objects"""

from __future__ import annotations

from collections.abc import Callable
from functools import cached_property
from itertools import takewhile
from typing import TYPE_CHECKING

from whatlogs.engine.core import NULL, JSObject, Realm, Value
from whatlogs.engine.core.conversions import to_string
from whatlogs.engine.core.costs import (
    CALL_COST,
    CLOSURE_COST,
    FRAME_SEARCH_COST,
    INSTANCE_FUEL,
    PLAIN_CALL_FUEL,
    REPEATED_CALL_FUEL,
)
from whatlogs.engine.core.errors import OutOfFuel, shorten_traceback, stack_overflow
from whatlogs.engine.core.functions import Function, name_and_length
from whatlogs.engine.core.operations import define_property_or_throw, get_prototype_from_constructor, to_object
from whatlogs.engine.core.properties import DataProperty, Descriptor
from whatlogs.engine.core.values import MISSING, Arguments, Key, Missing, function_name
from whatlogs.engine.evaluator.compiler import PLAIN_RULES, Compiler, Evaluate, compiles, may_capture_scope, weight
from whatlogs.engine.evaluator.plain_bodies import PlainBody
from whatlogs.engine.evaluator.scopes import Context, Kind, Layout, Scope, new_context, new_scope
from whatlogs.events import JobInfo
from whatlogs.frontend import ir
from whatlogs.model.lazy import load
from whatlogs.model.notices import not_modelled
from whatlogs.model.utf16 import to_text, to_units

if TYPE_CHECKING:
    from whatlogs.engine.core.objects import Slot
    from whatlogs.engine.evaluator.bodies import Invoke

FUNCTION_PROTOTYPES = {
    (True, False): "AsyncFunction.prototype",
    (False, True): "GeneratorFunction.prototype",
    (True, True): "AsyncGeneratorFunction.prototype",
}
# V8 gives sloppy functions these. While the function runs they show the live stack, which is not modelled.
STACK_PROPERTIES: dict[Key, DataProperty] = dict.fromkeys(
    ("arguments", "caller"), DataProperty(NULL, writable=False, configurable=False)
)


class FunctionCode:
    """What all closures of one function share. Its body compiles on the first call."""

    def __init__(self, outer: Compiler, node: ir.Function, *, derived: bool = False) -> None:
        self.outer = outer
        self.node = node
        self.derived = derived
        self.is_initialiser = False  # of a class field, or a static block
        self.is_arrow = node.kind == "arrow"
        self.is_coroutine = node.is_async or node.is_generator
        self.is_constructor = node.kind in ("declaration", "expression") and not self.is_coroutine
        self.body: Invoke | PlainBody | None = None
        self.fuel = self.waiver = 0  # the two parts of a call's cost, once it has been priced

    def compiled(self) -> Invoke | PlainBody:
        if self.body is None:
            self.body = PLAIN_RULES[FunctionCode](self.outer, self)
        return self.body

    def priced(self) -> int:
        """Gives the fuel for a call. It must not depend on a watcher, or a watched run would end elsewhere."""
        node = self.node
        self.fuel = cost = CALL_COST + weight(node) * 2 // 3
        if self.is_plain and node.kind != "constructor":
            self.fuel = min(cost, PLAIN_CALL_FUEL + (weight(node.body) - 1) * 2 // 3)
        self.waiver = cost - self.fuel
        return self.fuel

    @property
    def has_simple_parameters(self) -> bool:
        names = (type(each.target) is ir.Identifier and not each.default for each in self.node.parameters)
        return self.node.rest is None and all(names)

    @property
    def is_plain(self) -> bool:
        """Whether a `PlainBody` can run it."""
        node = self.node
        needs_more = node.uses_arguments or node.has_direct_eval or node.body.declarations.functions
        return not (self.is_coroutine or needs_more) and self.has_simple_parameters

    @cached_property
    def can_reuse_scope(self) -> bool:
        return self.is_plain and not may_capture_scope(self.node.body)

    @cached_property
    def hint(self) -> str:
        """The first literal that it logs, by which people know an anonymous callback."""
        for node in () if self.node.span.source.library else ir.walk(self.node):
            match node:
                case ir.Call(callee=ir.Member(object=ir.Identifier(name="console")), arguments=[first, *_]):
                    if isinstance(first, ir.Constant):
                        return to_text(to_string(first.value))
                    if isinstance(first, ir.Template) and first.strings[0].strip():
                        return to_text(first.strings[0]) + ("…" if first.expressions else "")
        return ""


class ScriptFunction(Function):
    __slots__ = ("_bare_context", "code", "scope")  # these stay quick to read once it has `slots`
    home_object: JSObject | None = None

    def __init__(self, code: FunctionCode, scope: Scope, name: str) -> None:
        realm = scope.context.realm
        realm.world.fuel -= CLOSURE_COST
        self.code = code
        self.scope = scope
        self.initial_name = name
        self.prototype = realm.function_prototype
        if not code.is_arrow:
            self.is_constructor = code.is_constructor
            self._bare_context: Context | None = None  # shared by its calls that give no `this`
        if code.is_coroutine:
            self.is_async, self.is_generator = code.node.is_async, code.node.is_generator
            self.prototype = realm.intrinsic(FUNCTION_PROTOTYPES[self.is_async, self.is_generator])

    @cached_property
    def slots(self) -> dict[Key, Slot]:  # type: ignore[override]
        """Made on first use, since most closures are only ever called."""
        node = self.code.node
        length = len(list(takewhile(lambda parameter: parameter.default is None, node.parameters)))
        slots = name_and_length(self.initial_name, length).copy()
        if node.is_generator:
            slots["prototype"] = DataProperty(JSObject(self.generator_prototype()), configurable=False)
        elif self.code.is_constructor:
            if not node.strict and self.scope.context.realm.engine.functions_own_caller:
                slots.update(STACK_PROPERTIES.items())
            prototype = JSObject(self.scope.context.realm.object_prototype, {"constructor": DataProperty(self)})
            slots["prototype"] = DataProperty(prototype, configurable=False)
        return slots

    @property
    def is_sloppy(self) -> bool:
        return self.is_constructor and not self.code.node.strict

    def generator_prototype(self) -> JSObject:
        return self.scope.context.realm.intrinsic("AsyncGeneratorPrototype" if self.is_async else "GeneratorPrototype")

    def get(self, key: Key, receiver: Value | Missing = MISSING) -> Value:
        if key in STACK_PROPERTIES and self.is_sloppy:
            realm = self.scope.context.realm
            realm.step(FRAME_SEARCH_COST * realm.agent.depth)
            if load("engine.evaluator.inspection.is_running")(self):
                raise not_modelled(f"Function.{key}")
        return JSObject.get(self, key, receiver)

    def call(self, this: Value, arguments: Arguments, context: Context | None = None) -> Value:
        """Runs the body. A constructor brings its own `context`. No path is hotter, so it makes few further calls."""
        code = self.code
        if context is None:
            if code.is_arrow:
                context = self.scope.context
            elif type(this) is JSObject:
                context = Context()
                context.realm, context.this, context.function = self.scope.context.realm, this, self
                context.new_target = None
            elif this is not None or (context := self._bare_context) is None:
                context = self._context_for(this)
        realm = context.realm
        world, agent = realm.world, realm.agent
        world.fuel -= code.fuel or code.priced()
        world.waived += code.waiver
        if world.fuel < 0:
            raise OutOfFuel
        if (depth := agent.depth) >= realm.deep:
            realm.check_depth(depth)
        site = world.site
        end_trace = self._trace(realm, arguments) if realm.tracer.enabled and realm.tracer.hears_of_calls() else None
        agent.depth = depth + 1
        try:
            if type(body := code.body or code.compiled()) is not PlainBody:
                return body(self, context, arguments)
            if len(arguments) != body.count:
                arguments = body.fitted(arguments)
            inner, evaluate = Scope(), body.evaluate
            inner.values = [body.signature, *arguments]
            if body.variables:
                inner.values += body.variables
            inner.parent = self.scope
            inner.context = context
            return evaluate(inner)
        except RecursionError:
            raise stack_overflow() from None
        except BaseException as error:
            shorten_traceback(error, depth + 1)
            raise
        finally:
            agent.depth = depth
            if world.fuel >= 0:  # a run that is cut off stays where it was
                world.site = site
                if end_trace:
                    end_trace()

    def repeated_call(self, this: Value, count: int) -> Callable[..., Value]:
        """Does once what `call` would do alike each time, and gives every call the same scope."""
        code, realm = self.code, self.scope.context.realm
        world, agent, tracer, depth, site = realm.world, realm.agent, realm.tracer, realm.agent.depth, realm.world.site
        is_usual = (code.is_arrow or this is None) and len(code.node.parameters) <= count and depth < realm.deep
        if not (is_usual and code.can_reuse_scope):
            return super().repeated_call(this, count)
        saving = PLAIN_CALL_FUEL - REPEATED_CALL_FUEL
        price, waiver, inner_depth = (code.fuel or code.priced()) - saving, code.waiver + saving, depth + 1

        def in_full(*arguments: Value) -> Value:
            world.waive(saving)
            return self.call(this, arguments)

        if type(body := code.compiled()) is not PlainBody:
            return in_full
        reused = new_scope([], self.scope, self.scope.context if code.is_arrow else self._context_for(this))
        signature, variables, evaluate, taken = body.signature, body.variables, body.evaluate, body.count

        def call(*arguments: Value) -> Value:
            if tracer.enabled and tracer.hears_of_calls():
                return in_full(*arguments)
            world.fuel = fuel = world.fuel - price
            world.waived += waiver
            if fuel < 0:
                raise OutOfFuel
            reused.values = [signature, *arguments[:taken], *variables] if variables else [signature, *arguments]
            agent.depth = inner_depth
            try:
                return evaluate(reused)
            except RecursionError:
                raise stack_overflow() from None
            except BaseException as error:
                shorten_traceback(error, inner_depth)
                raise
            finally:
                agent.depth = depth
                if world.fuel >= 0:
                    world.site = site

        return call

    def construct(self, arguments: Arguments, new_target: JSObject) -> JSObject:
        context = Context()
        context.realm = realm = self.scope.context.realm
        world = realm.world
        world.fuel -= INSTANCE_FUEL
        world.waived -= INSTANCE_FUEL
        context.this = this = new_instance(realm, new_target)
        context.function, context.new_target = self, new_target
        if new_target is self:
            this.made_by = self.initial_name
        result = self.call(this, arguments, context)
        return result if result is not None and isinstance(result, JSObject) else this

    def _context_for(self, given: Value) -> Context:
        realm, this = self.scope.context.realm, given
        if not self.code.node.strict and not isinstance(given, JSObject):
            this = realm.global_object if given is None or given is NULL else to_object(realm, given)
        context = new_context(realm, this, self)
        if given is None and not self.code.outer.watcher:  # a watcher tells calls apart by their contexts
            self._bare_context = context
        return context

    def _trace(self, realm: Realm, arguments: Arguments) -> Callable[[], None] | None:
        """Tells the tracer of a call, and gives what tells it of the return."""
        tracer, site, span = realm.tracer, realm.world.site, self.code.node.span
        # Of a package's calls, only those from outside are traced: they are where its work is shown.
        if span.source.library and site and site.source.library:
            tracer.next_call_rule = tracer.next_listening = None  # they were about this call
            return None
        calls = tracer.calls
        if not span.source.library:
            tracer.note_call(self.display_name, arguments)
        # A coroutine goes on the traced stack by itself, each time that it resumes.
        entered = not self.code.is_coroutine and tracer.enter(self.display_name, span)

        def end() -> None:
            tracer.calls = calls
            if entered:
                tracer.leave()

        return end

    @property
    def display_name(self) -> str:
        return to_text(self.initial_name)

    def source_text(self) -> str:
        return to_units(self.code.node.span.text)

    def label(self, job: JobInfo) -> JobInfo:
        return job._replace(name=self.display_name, hint=self.code.hint, code=self.code.node.span)


def new_instance(realm: Realm, new_target: JSObject) -> JSObject:
    """https://tc39.es/ecma262/#sec-ordinarycreatefromconstructor"""
    made = object.__new__(JSObject)  # quicker than calling the class
    own = new_target.slots.get("prototype")  # a proxy has none
    if type(own) is DataProperty and type(own.stored) is JSObject:
        made.prototype = own.stored
    else:
        made.prototype = get_prototype_from_constructor(realm, new_target, "Object.prototype")
    made.slots = {}
    return made


@compiles(ir.Function)
def function_expression(compiler: Compiler, node: ir.Function, name: str = "") -> Evaluate:
    if node.kind != "expression" or not node.name:
        code, name = FunctionCode(compiler, node), node.name or name
        return lambda scope: ScriptFunction(code, scope, name)
    layout = Layout(compiler.layout)
    slot = layout.declare(node.name, Kind.OWN_NAME)
    named_code = FunctionCode(compiler.inside(layout), node)

    def evaluate(scope: Scope) -> Value:
        inner = scope.enter(layout)
        inner.values[slot] = function = ScriptFunction(named_code, inner, node.name)
        return function

    return evaluate


def is_anonymous(node: ir.Node | None) -> bool:
    return isinstance(node, ir.Function | ir.Class) and not node.name


def named_expression(compiler: Compiler, node: ir.Expression, target: ir.Target) -> Evaluate:
    """https://tc39.es/ecma262/#sec-runtime-semantics-namedevaluation"""
    if is_anonymous(node) and isinstance(target, ir.Identifier):
        rule: Callable[..., Evaluate] = PLAIN_RULES[type(node)]
        return rule(compiler, node, target.name)
    return compiler.expression(node)


def rename(function: Value, name: str) -> None:
    """Names an anonymous function or class after a key that is known only at run time."""
    assert isinstance(function, Function)
    function.initial_name = name
    own = function.slots.get("name")
    if isinstance(own, DataProperty) and own.value == "" and not own.writable:
        function.slots["name"] = DataProperty(name, writable=False)


def method_maker(compiler: Compiler, node: ir.Function, kind: str) -> Callable[[Scope, JSObject, Key], ScriptFunction]:
    code, prefix = FunctionCode(compiler, node), kind if kind in ("get", "set") else ""
    code.is_initialiser = kind in ("field", "block")

    def make(scope: Scope, home_object: JSObject, key: Key) -> ScriptFunction:
        method = ScriptFunction(code, scope, function_name(key, prefix))
        method.home_object = home_object
        return method

    return make


def method_descriptor(method: JSObject, kind: str, *, enumerable: bool) -> Descriptor:
    base = Descriptor(enumerable=enumerable, configurable=True)
    if kind == "method":
        return base._replace(value=method, writable=True)
    return base._replace(getter=method) if kind == "get" else base._replace(setter=method)


def define_method(target: JSObject, key: Key, method: JSObject, kind: str, *, enumerable: bool) -> None:
    define_property_or_throw(target, key, method_descriptor(method, kind, enumerable=enumerable))
