"""`<script setup>` as a `setup` method and the options beside it: https://vuejs.org/api/sfc-script-setup.html"""

from __future__ import annotations

import json
import re
from collections.abc import Iterator

from whatlogs.frontend.edited_text import Edit, EditedText, blank, insert
from whatlogs.frontend.errors import cannot_parse
from whatlogs.frontend.grammars import Reader
from whatlogs.frontend.nodes import FUNCTION_DECLARATIONS, field, parts
from whatlogs.frontend.repairs import FUNCTIONS
from whatlogs.frontend.words import words
from whatlogs.model.notices import Refusal, not_modelled
from whatlogs.model.source import Span
from whatlogs.native.syntax import JAVASCRIPT, Node, typescript

EXPORT_DEFAULT = re.compile(r"(?m)(?:^|[>;}])[ \t]*(export\s+default)\b")
OPENING = "const $setup = { setup($props, { emit: $emit, expose: $expose, slots: $slots }) { $expose();"
# Vue 3 looks for components and directives on the instance, and Vue 2 in its options.
REGISTER = """import { getCurrentInstance as $instance } from "vue";
function $register(kind, found) {
  const owner = $instance().type ? $instance() : $instance().proxy.$options;
  owner[kind] = Object.assign(Object.create(owner[kind] ?? null), found);
}"""
NAME_LISTS = words(
    """program import_statement import_clause named_imports namespace_import lexical_declaration variable_declaration
    object_pattern array_pattern rest_pattern"""
)
NAME_FIELDS = {
    **dict.fromkeys(words("import_specifier variable_declarator class_declaration enum_declaration"), "name"),
    **dict.fromkeys(FUNCTION_DECLARATIONS, "name"),
    **dict.fromkeys(words("assignment_pattern object_assignment_pattern"), "left"),
    "pair_pattern": "value",
    "export_statement": "declaration",
}
# The two types that change what a prop's value is.
RUNTIME_TYPES = {"Boolean": r"\bboolean\b(?!\[)", "Function": r"=>|\bFunction\b"}


class ScriptSetup:
    def __init__(self, code: Span, other_scripts: list[Span], template: str, is_typescript: bool) -> None:
        self.edits: list[Edit] = []
        self.options = ["...$setup"]
        trees = [_parsed(each, is_typescript) for each in (code, *other_scripts)]
        self._code, (self._edited, self._root) = code, trees[0]
        if _awaits(self._root):
            raise not_modelled("await in <script setup>", code)
        imports = ""
        for statement in parts(self._root):
            if statement.type in ("import_statement", "export_statement"):
                imports += f"{self._moved(statement)};\n"
                self.edits.append(blank(code.start + statement.start_byte, code.start + statement.end_byte))
            for call in _top_level_calls(statement):
                self._expand(call)
        names = [name for edited, root in trees for name in _declared(edited, root)]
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


def _parsed(code: Span, is_typescript: bool) -> tuple[EditedText, Node]:
    reader, grammar = Reader(EditedText(code), module=True), typescript() if is_typescript else JAVASCRIPT
    root = reader.parse(grammar)
    if root.has_error:
        raise cannot_parse(reader.edited.near(reader.edited.skip_trivia(reader.first_rejected(grammar))))
    return reader.edited, root


def _declared(edited: EditedText, node: Node) -> Iterator[str]:
    """The names that a script's top level binds."""
    if node.type in ("identifier", "shorthand_property_identifier_pattern"):
        yield edited.text[node.start_byte : node.end_byte]
    elif node.type in NAME_LISTS and not any(child.type == "type" for child in node.children):
        for part in parts(node):
            yield from _declared(edited, part)
    elif node.type in NAME_FIELDS:
        name = node.child_by_field_name("alias") or node.child_by_field_name(NAME_FIELDS[node.type])
        if name and name.type == "type_identifier":
            yield edited.text[name.start_byte : name.end_byte]
        elif name:
            yield from _declared(edited, name)


def _awaits(root: Node) -> bool:
    pending = [root]
    while pending:
        node = pending.pop()
        if node.type == "await":
            return True
        pending += (child for child in node.children if child.type not in FUNCTIONS)
    return False


def _top_level_calls(statement: Node) -> Iterator[Node]:
    if statement.type in ("expression_statement", "lexical_declaration", "variable_declaration"):
        values = (each.child_by_field_name("value") or each for each in parts(statement))
        yield from (value for value in values if value.type == "call_expression")


def _give_to_template(names: list[str], template: str) -> str:
    """The end of `setup`. Accessors let the template see a `let` change, and assign to it."""
    mentioned = set(re.findall(r"[\w$]+", template))
    tags = {_pascal_case(tag) for tag in re.findall(r"<([\w-]+)", template)}
    directives = {f"v{_pascal_case(name)}" for name in re.findall(r"\sv-([\w-]+)", template)}
    components = ", ".join(name for name in names if _pascal_case(name) in tags)
    custom = ", ".join(f"{name[1:]}: {name}" for name in names if name in directives)
    accessors = (f"get {name}() {{ return {name} }}, set {name}($new) {{ {name} = $new }}" for name in names)
    used = ", ".join(each for name, each in zip(names, accessors, strict=True) if name in mentioned)
    registered = {"components": components, "directives": custom}
    calls = "".join(f'$register("{kind}", {{ {found} }});' for kind, found in registered.items() if found)
    return f"{calls} return {{ {used} }};"


def _pascal_case(name: str) -> str:
    return "".join(word[:1].upper() + word[1:] for word in name.split("-"))


def _ascii(code: str) -> str:
    """An edit holds one byte for each character."""
    return re.sub(r"[^\x00-\x7f]", lambda found: json.dumps(found[0])[1:-1], code)
