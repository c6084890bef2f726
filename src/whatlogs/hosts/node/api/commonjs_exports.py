"""A CommonJS file as an ES module sees it. Node finds its names by looking at its text, before it runs."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable
from functools import cache

from whatlogs.engine.core import JSObject, Realm, Value
from whatlogs.engine.evaluator.module_bindings import Binding, constant
from whatlogs.engine.evaluator.module_records import Asked, Module
from whatlogs.model.source import Source

WHOLE = ("default", "module.exports")  # both name `module.exports` itself
STRING = r"""'(?:\\.|[^'\\\n])*'|"(?:\\.|[^"\\\n])*\""""
COMMENT_OR_STRING = re.compile(rf"//[^\n]*|/\*.*?\*/|({STRING})", re.DOTALL)
EXPORTS = r"(?<![\w$.])(?:module\s*\.\s*)?exports"
ASSIGNED = re.compile(
    rf"""{EXPORTS}\s*(?:\.\s*([\w$]+)|\[\s*['"]([^'"]+)['"]\s*\])\s*="""
    rf"""|Object\.defineProperty\(\s*{EXPORTS}\s*,\s*['"]([^'"]+)"""
)
REQUIRE = r"""require\s*\(\s*['"]([^'"]+)['"]\s*\)"""
REEXPORTED = re.compile(rf"(?:module\.exports\s*=|__export(?:Star)?\()\s*{REQUIRE}")
LITERAL = re.compile(r"module\s*\.\s*exports\s*=\s*\{")
# Node reads on only while each member is a name, a name with a name for its value, or a spread.
MEMBER = re.compile(
    rf"""\s*(?:\.\.\.(?:{REQUIRE}|[\w$]+)\s*|(?:([\w$]+)|['"]([^'"]+)['"](?=\s*:))\s*(?::\s*(?!\d)[\w$]+|(?![\w$]|\s*:)))(,)?"""
)


@cache
def lex_exports(source: Source) -> tuple[list[str], list[str]]:
    """The names that a file is seen to export, and the specifiers whose exports it hands on."""
    text = COMMENT_OR_STRING.sub(lambda found: found[1] or " ", source.text)
    names = [name for found in ASSIGNED.findall(text) for name in found if name]
    specifiers = REEXPORTED.findall(text)
    for literal in LITERAL.finditer(text):
        place = literal.end()
        while member := MEMBER.match(text, place):
            spread, name, quoted, comma = member.groups()
            specifiers += [spread] if spread else []
            names += [name or quoted] if name or quoted else []
            if not comma:
                break
            place = member.end()
    return names, specifiers


class CommonJSModule(Module):
    """Its exports are copied once, when it has run."""

    def __init__(self, realm: Realm, names: Iterable[str], load: Callable[[], Value]) -> None:
        super().__init__(realm)
        self._bindings = {name: constant(None) for name in (*names, *WHOLE)}
        self._load = load

    def exported_names(self, passed: set[Module]) -> Iterable[str]:
        return self._bindings

    def resolve_export(self, name: str, asked: Asked) -> Binding | None:
        return self._bindings.get(name)

    def execute(self) -> None:
        exports = self._load()
        for name, binding in self._bindings.items():
            if name in WHOLE:
                binding.slots[0] = exports
            elif isinstance(exports, JSObject) and exports.get_own_property(name):
                binding.slots[0] = exports.get(name)

    def missing_export(self, specifier: str, name: str) -> str:
        return (
            f"Named export '{name}' not found. The requested module '{specifier}' is a CommonJS module, which may not "
            "support all module.exports as named exports.\nCommonJS modules can always be imported via the default "
            f"export, for example using:\n\nimport pkg from '{specifier}';\nconst {{ {name} }} = pkg;\n"
        )
