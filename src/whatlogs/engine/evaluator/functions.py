"""The functions that a puzzle defines: https://tc39.es/ecma262/#sec-ecmascript-function-objects"""

from __future__ import annotations

from collections.abc import Callable
from functools import cached_property
from itertools import takewhile
from typing import TYPE_CHECKING

from whatlogs.engine.core import NULL, JSObject, Value
from whatlogs.engine.core.conversions import to_string
from whatlogs.engine.core.costs import CALL_COST, CLOSURE_COST
from whatlogs.engine.core.errors import OutOfFuel, shorten_traceback, stack_overflow
from whatlogs.engine.core.functions import Function, name_and_length
from whatlogs.engine.core.operations import define_property_or_throw, get_prototype_from_constructor, to_object
from whatlogs.engine.core.properties import DataProperty, Descriptor
from whatlogs.engine.core.values import MISSING, Arguments, Key, Missing, function_name
from whatlogs.engine.evaluator.compiler import PLAIN_RULES, Compiler, Evaluate, compiles, weight
from whatlogs.engine.evaluator.scopes import Context, Kind, Layout, Scope
from whatlogs.events import JobInfo
from whatlogs.frontend import ir
from whatlogs.model.notices import not_modelled
from whatlogs.model.utf16 import to_text, to_units

if TYPE_CHECKING:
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
        self.length = len(list(takewhile(lambda parameter: parameter.default is None, node.parameters)))

    @cached_property
    def invoke(self) -> Invoke:
        invoke: Invoke = PLAIN_RULES[FunctionCode](self.outer, self)
        return invoke

    @cached_property
    def cost(self) -> int:
        return CALL_COST + weight(self.node) * 2 // 3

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
    home_object: JSObject | None = None

    def __init__(self, code: FunctionCode, scope: Scope, name: str) -> None:
        node, realm = code.node, scope.context.realm
        realm.world.fuel -= CLOSURE_COST
        self.code = code
        self.scope = scope
        self.activations = 0
        self.initial_name = name
        self.slots = name_and_length(name, code.length).copy()
        self.prototype = realm.function_prototype
        if node.is_async or node.is_generator:
            self.is_async, self.is_generator = node.is_async, node.is_generator
            self.prototype = realm.intrinsic(FUNCTION_PROTOTYPES[node.is_async, node.is_generator])
            if node.is_generator:
                self.slots["prototype"] = DataProperty(JSObject(self.generator_prototype()), configurable=False)
        elif node.kind in ("declaration", "expression"):
            self.is_constructor = True
            if not node.strict and realm.engine.functions_own_caller:
                self.slots.update(STACK_PROPERTIES.items())
            prototype = JSObject(realm.object_prototype, {"constructor": DataProperty(self)})
            self.slots["prototype"] = DataProperty(prototype, configurable=False)

    @property
    def is_sloppy(self) -> bool:
        return self.is_constructor and not self.code.node.strict

    def generator_prototype(self) -> JSObject:
        return self.scope.context.realm.intrinsic("AsyncGeneratorPrototype" if self.is_async else "GeneratorPrototype")

    def get(self, key: Key, receiver: Value | Missing = MISSING) -> Value:
        if self.activations and key in STACK_PROPERTIES and self.is_sloppy:
            raise not_modelled(f"Function.{key}")
        return super().get(key, receiver)

    def call(self, this: Value, arguments: Arguments) -> Value:
        node, context = self.code.node, self.scope.context
        if node.kind != "arrow":
            realm = context.realm
            if not node.strict and not isinstance(this, JSObject):
                this = realm.global_object if this is None or this is NULL else to_object(realm, this)
            context = Context(realm, this, self)
        return self.run(context, arguments)

    def construct(self, arguments: Arguments, new_target: JSObject) -> JSObject:
        realm = self.scope.context.realm
        this = JSObject(get_prototype_from_constructor(realm, new_target, "Object.prototype"))
        if new_target is self:
            this.made_by = self.initial_name
        result = self.run(Context(realm, this, self, new_target), arguments)
        return result if isinstance(result, JSObject) else this

    def run(self, context: Context, arguments: Arguments) -> Value:
        realm, code = context.realm, self.code
        realm.world.fuel -= code.cost
        if realm.world.fuel < 0:
            raise OutOfFuel
        if realm.agent.depth >= realm.deep:
            realm.check_depth(realm.agent.depth)
        site, tracer = realm.world.site, realm.tracer
        # Of a package's calls, only those from outside are traced: they are where its work is shown.
        traced = tracing = tracer.enabled and not (code.node.span.source.library and site and site.source.library)
        if tracing:
            calls = tracer.calls
            if not code.node.span.source.library:
                tracer.note_call(self.display_name, arguments)
            # A coroutine goes on the traced stack by itself, each time that it resumes.
            traced = not (self.is_async or self.is_generator) and tracer.enter(self.display_name, code.node.span)
        elif tracer.enabled:
            tracer.next_call_rule = tracer.next_listening = None  # they were about this call
        realm.agent.depth += 1
        self.activations += 1
        try:
            return code.invoke(self, context, arguments)
        except RecursionError:
            raise stack_overflow() from None
        except BaseException as error:
            shorten_traceback(error, realm.agent.depth)
            raise
        finally:
            realm.agent.depth -= 1
            self.activations -= 1
            if realm.world.fuel >= 0:  # a run that is cut off stays where it was
                realm.world.site = site
                if tracing:
                    tracer.calls = calls
                    if traced:
                        tracer.leave()

    @property
    def display_name(self) -> str:
        return to_text(self.initial_name)

    def source_text(self) -> str:
        return to_units(self.code.node.span.text)

    def label(self, job: JobInfo) -> JobInfo:
        return job._replace(name=self.display_name, hint=self.code.hint, code=self.code.node.span)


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
