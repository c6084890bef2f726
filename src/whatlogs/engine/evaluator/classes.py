"""Compiles classes: https://tc39.es/ecma262/#sec-runtime-semantics-classdefinitionevaluation"""

from __future__ import annotations

from collections.abc import Callable
from typing import TypeAlias

from whatlogs.engine.core import NULL, JSObject, Value
from whatlogs.engine.core.conversions import is_constructor, to_property_key
from whatlogs.engine.core.describe import Operand, describe
from whatlogs.engine.core.errors import reference_error, type_error
from whatlogs.engine.core.operations import create_data_property_or_throw
from whatlogs.engine.core.properties import DataProperty, Property, apply_descriptor
from whatlogs.engine.core.values import MISSING, Arguments, Key, Symbol, function_name
from whatlogs.engine.evaluator.calls import argument_list
from whatlogs.engine.evaluator.compiler import Compiler, Evaluate, compiles
from whatlogs.engine.evaluator.functions import (
    FunctionCode,
    ScriptFunction,
    define_method,
    is_anonymous,
    method_descriptor,
    method_maker,
    new_instance,
    rename,
)
from whatlogs.engine.evaluator.members import PrivateMethodName, private_name, this_binding
from whatlogs.engine.evaluator.quoting import operand
from whatlogs.engine.evaluator.scopes import Context, Kind, Layout, Scope
from whatlogs.frontend import ir
from whatlogs.model.messages import Message
from whatlogs.model.records import NamedTuple
from whatlogs.model.utf16 import to_units


class Field(NamedTuple):
    key: Key | None  # None for a static block
    private: bool
    initialiser: ScriptFunction | None
    anonymous: bool


class Elements:
    """What a class puts on each instance, or on itself."""

    def __init__(self, home_object: JSObject) -> None:
        self.home_object = home_object
        self.private_methods: dict[Symbol, Property] = {}
        self.fields: list[Field] = []

    def install(self, target: JSObject) -> None:
        """https://tc39.es/ecma262/#sec-initializeinstanceelements"""
        for name, method in self.private_methods.items():
            _add_private(target, name, method)
        for key, private, initialiser, anonymous in self.fields:
            value = initialiser.call(target, ()) if initialiser else None
            if private and isinstance(key, Symbol):
                _add_private(target, key, value)
            elif key is not None:
                create_data_property_or_throw(target, key, value)
            if anonymous and key is not None:
                rename(value, _name_of(key, private))


def _name_of(key: Key, private: bool) -> str:
    return key.description or "" if private and isinstance(key, Symbol) else function_name(key)


def _add_private(target: JSObject, name: Symbol, slot: Value | Property) -> None:
    target.private = target.private or {}
    if name in target.private:
        raise type_error(f"Cannot initialize {name.description} twice on the same object")
    target.private[name] = slot


class ClassConstructor(ScriptFunction):
    __slots__ = ("class_node", "has_instance_elements")
    is_class = True

    def __init__(self, code: FunctionCode, scope: Scope, name: str, node: ir.Class, prototype: JSObject) -> None:
        super().__init__(code, scope, name)
        self.is_constructor = True
        self.class_node = node
        self.has_instance_elements = any(
            not each.static and (each.kind == "field" or isinstance(each.key, str)) for each in node.elements
        )
        self.home_object = prototype
        self.instance_elements = Elements(prototype)
        self.slots["prototype"] = DataProperty(prototype, writable=False, configurable=False)
        prototype.slots["constructor"] = DataProperty(self)

    def source_text(self) -> str:
        return to_units(self.class_node.span.text)

    def call(self, this: Value, arguments: Arguments, context: Context | None = None) -> Value:
        if not self.initial_name:
            raise type_error(Message.ANONYMOUS_CLASS_WITHOUT_NEW())
        raise type_error(Message.CLASS_WITHOUT_NEW(name=self.initial_name))

    repeated_call = JSObject.repeated_call  # which throws, as `call` does

    def construct(self, arguments: Arguments, new_target: JSObject) -> JSObject:
        realm, context = self.scope.context.realm, Context()
        context.realm, context.function, context.new_target = realm, self, new_target
        context.this = MISSING
        if not self.code.derived:
            context.this = new_instance(realm, new_target)
            if self.has_instance_elements:
                self.instance_elements.install(context.this)
        elif self.class_node.constructor is None:
            return _super_call(context, self.prototype, arguments)
        result = ScriptFunction.call(self, None, arguments, context)
        if result is None and type(made := context.this) is JSObject:
            return made
        if isinstance(result, JSObject):
            return result
        if result is not None and self.code.derived:
            raise type_error(Message.DERIVED_RETURN(operand=Operand(result)))
        this = this_binding(context)
        assert isinstance(this, JSObject)
        return this


def _super_call(context: Context, parent: JSObject | None, arguments: Arguments) -> JSObject:
    function, new_target = context.function, context.new_target
    assert type(function) is ClassConstructor and new_target is not None
    if parent is None or not parent.is_constructor:
        raise type_error(Message.SUPER_NOT_A_CONSTRUCTOR(name=function.initial_name or "anonymous class"))
    this = parent.construct(arguments, new_target)
    if context.this is not MISSING:
        raise reference_error(Message.SUPER_TWICE())
    context.this = this
    if function.has_instance_elements:
        function.instance_elements.install(this)
    return this


@compiles(ir.SuperCall)
def super_(compiler: Compiler, node: ir.SuperCall) -> Evaluate:
    argument_values = argument_list(compiler, node.arguments)

    def evaluate(scope: Scope) -> Value:
        context = scope.context
        assert context.function
        parent, arguments = context.function.prototype, argument_values(scope)
        context.realm.world.site = node.span
        return _super_call(context, parent, arguments)

    return evaluate


DefineElement: TypeAlias = Callable[[Scope, Elements], None]


@compiles(ir.Class)
def class_definition(outer: Compiler, node: ir.Class, name: str = "") -> Evaluate:
    layout = Layout(outer.layout)
    own_slot = layout.declare(node.name, Kind.CONST)
    private_names = {element.key: element for element in node.elements if isinstance(element.key, str)}
    compiler = outer.inside(layout)
    compiler.strict = True
    compiler.allows = outer.allows._replace(strict=True, private_names=outer.allows.private_names.union(private_names))
    heritage = compiler.expression(node.heritage) if node.heritage else None
    private_slots = {private: layout.declare(private, Kind.CONST) for private in private_names}
    code = FunctionCode(compiler, node.constructor or _default_constructor(node), derived=heritage is not None)
    definitions = [(element.static, _element(compiler, element)) for element in node.elements]

    def evaluate(outer_scope: Scope) -> Value:
        scope, realm = outer_scope.enter(layout), outer_scope.context.realm
        for private, slot in private_slots.items():
            element = private_names[private]
            scope.values[slot] = (
                Symbol(private) if element.kind == "field" else PrivateMethodName(private, node, element)
            )
        parent, parent_prototype = (
            _parents(node.heritage, heritage(scope)) if heritage else (None, realm.object_prototype)
        )
        constructor = ClassConstructor(code, scope, node.name or name, node, JSObject(parent_prototype))
        constructor.prototype = parent or realm.function_prototype
        statics = Elements(constructor)
        for static, define in definitions:
            define(scope, statics if static else constructor.instance_elements)
        scope.values[own_slot] = constructor
        statics.install(constructor)
        return constructor

    return evaluate


def _default_constructor(node: ir.Class) -> ir.Function:
    body = ir.Body(node.span, [], [], ir.Declarations({}, []))
    flags = dict.fromkeys(("is_async", "is_generator", "uses_arguments", "has_direct_eval"), False)
    return ir.Function(node.span, "constructor", "", [], None, body, strict=True, **flags)


def _parents(heritage: ir.Expression | None, superclass: Value) -> tuple[JSObject | None, JSObject | None]:
    if superclass is NULL:
        return None, None
    if not is_constructor(superclass):
        at_fault = {"constructor" if isinstance(superclass, JSObject) else "operand": operand(heritage, superclass)}
        raise type_error(Message.BAD_HERITAGE(value=describe(superclass), **at_fault))
    prototype = superclass.get("prototype")
    if not isinstance(prototype, JSObject) and prototype is not NULL:
        raise type_error(f"Class extends value does not have valid prototype property {describe(prototype)}")
    return superclass, None if prototype is NULL else prototype


def _element(compiler: Compiler, node: ir.ClassElement) -> DefineElement:
    private = isinstance(node.key, str)
    evaluate_key: Evaluate | None = None
    if node.key is not None:
        evaluate_key = (
            private_name(compiler, node.key, node) if isinstance(node.key, str) else compiler.expression(node.key)
        )
    make = method_maker(compiler, node.value, node.kind) if node.value else None
    first = node.value.body.statements[0] if node.value and node.kind == "field" else None
    anonymous = isinstance(first, ir.Return) and is_anonymous(first.argument)

    def define(scope: Scope, elements: Elements) -> None:
        key = to_property_key(evaluate_key(scope)) if evaluate_key else None
        name = "" if key is None else _name_of(key, private)
        function = make(scope, elements.home_object, name) if make else None
        if node.kind in ("field", "block") or function is None or key is None:
            elements.fields.append(Field(key, private, function, anonymous))
        elif private and isinstance(key, Symbol):
            change = method_descriptor(function, node.kind, enumerable=False)
            method = apply_descriptor(elements.private_methods.get(key), change, extensible=True)
            assert method
            elements.private_methods[key] = method
        else:
            define_method(elements.home_object, key, function, node.kind, enumerable=False)

    return define
