"""`<script setup>` as a `setup` method and the options beside it: https://vuejs.org/api/sfc-script-setup.html"""

from __future__ import annotations

import json
import re
from collections.abc import Iterator

from tree_sitter import Node

from whatlogs.frontend import ir
from whatlogs.frontend.edited_text import Edit, EditedText, blank, insert
from whatlogs.frontend.grammars import JAVASCRIPT, Reader, typescript
from whatlogs.frontend.nodes import field, parts
from whatlogs.frontend.programs import parse
from whatlogs.model.notices import Refusal, not_modelled
from whatlogs.model.source import Source, Span

EXPORT_DEFAULT = re.compile(r"(?m)(?:^|[>;}])[ \t]*(export\s+default)\b")
OPENING = "const $setup = { setup($props, { emit: $emit, expose: $expose, slots: $slots }) { $expose();"
# Vue 3 looks for components and directives on the instance, and Vue 2 in its options.
REGISTER = """import { getCurrentInstance as $instance } from "vue";
function $register(kind, found) {
  const owner = $instance().type ? $instance() : $instance().proxy.$options;
  owner[kind] = Object.assign(Object.create(owner[kind] ?? null), found);
}"""
# The two types that change what a prop's value is.
RUNTIME_TYPES = {"Boolean": r"\bboolean\b(?!\[)", "Function": r"=>|\bFunction\b"}


class ScriptSetup:
    def __init__(self, code: Span, other_scripts: list[Span], template: str, is_typescript: bool) -> None:
        self.edits: list[Edit] = []
        self.options = ["...$setup"]
        self._code, self._edited = code, EditedText(code)
        programs = [_alone(each, is_typescript) for each in (code, *other_scripts)]
        if programs[0].has_await:
            raise not_modelled("await in <script setup>", code)
        self._root = Reader(self._edited, module=True).parse(typescript() if is_typescript else JAVASCRIPT)
        imports = ""
        for statement in parts(self._root):
            if statement.type in ("import_statement", "export_statement"):
                imports += f"{self._moved(statement)};\n"
                self.edits.append(blank(code.start + statement.start_byte, code.start + statement.end_byte))
            for call in _top_level_calls(statement):
                self._expand(call)
        names = [name for program in programs for name in _declared(program)]
        self.edits.append(insert(code.start, f";{imports}{REGISTER}{OPENING}".encode()))
        self.edits.append(insert(code.end, _ascii(f"\n;{_give_to_template(names, template)} }} }};").encode()))

    def _expand(self, call: Node) -> None:
        """Replaces a call if it is to one of the compiler's macros."""
        callee, arguments = field(call, "function"), parts(field(call, "arguments"))
        match name := self._text(callee):
            case "defineProps" | "withDefaults":
                if call.parent and (target := call.parent.child_by_field_name("name")) and target.type != "identifier":
                    raise self._not_modelled("const { … } = defineProps()", call)
                self.options.append(f"props: {self._props(call, arguments, name)}")
                self._replace(call, "$props")
            case "defineEmits":
                self.options.append(f"emits: {self._moved(arguments[0]) if arguments else self._events(call)}")
                self._replace(call, "$emit")
            case "defineOptions":
                self.options[:0] = (f"...{self._moved(each)}" for each in arguments)
                self._replace(call, "void 0")
            case "defineExpose":
                self._replace(callee, "$expose")
            case "defineSlots":
                self._replace(call, "$slots")
            case "defineModel":
                raise self._not_modelled(name, call)

    def _props(self, call: Node, arguments: list[Node], macro: str) -> str:
        defaults = "{}"
        if macro == "withDefaults":
            if len(arguments) != 2:
                raise self._not_modelled(macro, call)
            call, defaults = arguments[0], self._moved(arguments[1])
        elif arguments:
            return self._moved(arguments[0])
        props = []
        for member in self._members(call):
            name = json.dumps(self._name(member))
            written = "=>" if member.type == "method_signature" else self._text(member).partition(":")[2]
            kind = next((kind for kind, sign in RUNTIME_TYPES.items() if re.search(sign, written)), "null")
            if kind != "null" and re.search(r"[{<]|\bstring\b", written) and not written.lstrip().startswith("("):
                raise self._not_modelled(f"defineProps<{{ {self._name(member)} }}>", member)
            props.append(f"{name}: {{ type: {kind}, ...({name} in given && {{ default: given[{name}] }}) }}")
        return f"(given => ({{ {', '.join(props)} }}))({defaults})"

    def _events(self, call: Node) -> str:
        names = []
        for member in self._members(call):
            if member.type == "call_signature":
                names += re.findall(r"""['"]([^'"]+)['"]""", self._text(member).partition(",")[0])
            else:
                names.append(self._name(member))
        return json.dumps(names)

    def _members(self, call: Node) -> list[Node]:
        """The members of a macro's type argument, which is written out there or in this script."""
        if not (types := call.child_by_field_name("type_arguments")):
            return []
        found = parts(types)[0]
        for statement in parts(self._root):
            statement = statement.child_by_field_name("declaration") or statement
            name = statement.child_by_field_name("name")
            if name and self._text(name) == self._text(found) and len(parts(statement)) == 2:
                found = parts(statement)[1]
        if found.type not in ("object_type", "interface_body"):
            raise self._not_modelled(f"{self._text(field(call, 'function'))}<{self._text(found)[:30]}>", call)
        return parts(found)

    def _name(self, member: Node) -> str:
        if not (name := member.child_by_field_name("name")):
            raise self._not_modelled(self._text(member)[:30], member)
        return self._text(name).strip("'\"")

    def _text(self, node: Node) -> str:
        return self._edited.text[node.start_byte : node.end_byte]

    def _moved(self, node: Node) -> str:
        return _ascii(self._text(node))

    def _replace(self, node: Node, text: str) -> None:
        self.edits.append(Edit(self._code.start + node.start_byte, text.encode().ljust(len(self._text(node)))))

    def _not_modelled(self, what: str, node: Node) -> Refusal:
        return not_modelled(what, self._edited.span(node.start_byte, node.end_byte))


def _alone(code: Span, is_typescript: bool) -> ir.Program:
    """One script as a module of its own, on the lines where it stands."""
    text = re.sub(r"[^\n]", " ", code.source.text[: code.start]) + code.text
    try:
        return parse(Source(text, "script.ts" if is_typescript else "script.mjs").whole(), ir.Goal.MODULE)
    except Refusal as refusal:
        if place := refusal.notice.span:
            refusal.notice.span = Span(code.source, place.start, place.end)
        raise


def _declared(program: ir.Program) -> list[str]:
    declarations = program.body.declarations
    imported = [name for each in program.imports for name in each.names]
    names = [*imported, *declarations.lexical, *(each.name for each in declarations.functions), *program.body.var_names]
    return [name for name in names if name.replace("$", "_").isidentifier()]


def _top_level_calls(statement: Node) -> Iterator[Node]:
    if statement.type in ("expression_statement", "lexical_declaration", "variable_declaration"):
        values = (each.child_by_field_name("value") or each for each in parts(statement))
        yield from (value for value in values if value.type == "call_expression")


def _give_to_template(names: list[str], template: str) -> str:
    """The end of `setup`. Accessors let the template see a `let` change, and assign to it."""
    words = set(re.findall(r"[\w$]+", template))
    tags = {_pascal_case(tag) for tag in re.findall(r"<([\w-]+)", template)}
    directives = {f"v{_pascal_case(name)}" for name in re.findall(r"\sv-([\w-]+)", template)}
    components = ", ".join(name for name in names if _pascal_case(name) in tags)
    custom = ", ".join(f"{name[1:]}: {name}" for name in names if name in directives)
    accessors = (f"get {name}() {{ return {name} }}, set {name}($new) {{ {name} = $new }}" for name in names)
    used = ", ".join(each for name, each in zip(names, accessors, strict=True) if name in words)
    registered = {"components": components, "directives": custom}
    calls = "".join(f'$register("{kind}", {{ {found} }});' for kind, found in registered.items() if found)
    return f"{calls} return {{ {used} }};"


def _pascal_case(name: str) -> str:
    return "".join(word[:1].upper() + word[1:] for word in name.split("-"))


def _ascii(code: str) -> str:
    """An edit holds one byte for each character."""
    return re.sub(r"[^\x00-\x7f]", lambda found: json.dumps(found[0])[1:-1], code)
