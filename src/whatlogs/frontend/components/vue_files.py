"""A `.vue` file as a module: https://vuejs.org/api/sfc-spec.html

The template becomes the `template` option, so the installed Vue compiles it.
"""

from __future__ import annotations

import json
import re
from collections.abc import Iterator
from functools import lru_cache

from whatlogs.frontend.components.script_setup import EXPORT_DEFAULT, ScriptSetup
from whatlogs.frontend.edited_text import Edit, blank, insert
from whatlogs.frontend.errors import cannot_parse
from whatlogs.model.notices import not_modelled
from whatlogs.model.records import NamedTuple
from whatlogs.model.source import Source, Span

COMPONENT = "$component"  # the module's name for what it exports
COMMENT = r"<!--(?s:.*?)(?:-->|\Z)"
ATTRIBUTES = r"""(?:"[^"]*+"|'[^']*+'|[^<>"'])*+"""
OPENING = re.compile(rf"{COMMENT}|<(?P<name>[a-zA-Z][\w-]*+)(?P<attributes>{ATTRIBUTES})>")
TEMPLATE_TAG = re.compile(rf"{COMMENT}|<(?P<closes>/?)template(?![\w-]){ATTRIBUTES}>")
LANGUAGES = {"template": ("html",), "script": ("js", "ts")}
TYPES_IN_TEMPLATE = r"""(?:\{\{[^{}]*?|\s[:@v][\w:.-]*="[^"]*?)(?:\sas\s+\w|[\w)\]]![.\[)]|\(\w+\s*:\s*\w)"""


class Block(NamedTuple):
    name: str
    attributes: dict[str, str]
    content: Span


class VueModule(NamedTuple):
    edits: tuple[Edit, ...]
    is_typescript: bool


@lru_cache(maxsize=8)
def as_module(source: Source) -> VueModule:
    blocks = [block for block in _blocks(source) if block.name in LANGUAGES]
    _check(blocks)
    template = next((block.content for block in blocks if block.name == "template"), None)
    scripts = [block for block in blocks if block.name == "script"]
    is_typescript = any(block.attributes.get("lang") == "ts" for block in scripts)
    if is_typescript and template and re.search(TYPES_IN_TEMPLATE, template.text):
        raise not_modelled("TypeScript in <template>", template)
    bounds = [0, *(end for block in scripts for end in block.content[1:]), len(source.text)]
    edits = [blank(start, end) for start, end in zip(bounds[::2], bounds[1::2], strict=True)]
    options = []
    for block in scripts:
        if "setup" in block.attributes:
            others = [each.content for each in scripts if each is not block]
            setup = ScriptSetup(block.content, others, template.text if template else "", is_typescript)
            edits += setup.edits
            options += setup.options
        elif export := EXPORT_DEFAULT.search(source.text, block.content.start, block.content.end):
            edits.append(Edit(export.start(1), b"const $plain =".ljust(len(export[1]))))
            options.insert(0, "...$plain")
    if template:
        options.append(f"template: {json.dumps(template.text.strip())}")
    ending = f"\n;const {COMPONENT} = {{{', '.join(options)}}}; export default {COMPONENT};"
    edits.append(insert(bounds[-2] + 1, ending.encode()))
    return VueModule(tuple(edits), is_typescript)


def _check(blocks: list[Block]) -> None:
    seen = set()
    for name, attributes, content in blocks:
        if "src" in attributes:
            raise not_modelled(f"<{name} src>", content)
        if (language := attributes.get("lang")) and language not in LANGUAGES[name]:
            raise not_modelled(f'<{name} lang="{language[:20]}">', content)
        if (kind := (name, "setup" in attributes)) in seen:
            raise not_modelled(f"a second <{name}>", content)
        seen.add(kind)


def _blocks(source: Source) -> Iterator[Block]:
    position = 0
    while opening := OPENING.search(source.text, position):
        position = opening.end()
        if (name := opening["name"]) and not opening[0].endswith("/>"):
            end = _closing_tag(source.text, name, position)
            if end < 0:
                raise cannot_parse(Span(source, *opening.span()))
            attributes = dict(re.findall(r"""([\w-]+)(?:\s*=\s*["']?([^"'\s]*))?""", opening["attributes"]))
            yield Block(name, attributes, Span(source, position, end))
            position = end + 1


def _closing_tag(text: str, name: str, start: int) -> int:
    if name != "template":
        return text.find(f"</{name}", start)
    depth = 1
    for tag in TEMPLATE_TAG.finditer(text, start):
        if tag["closes"] is not None and not tag[0].endswith("/>"):
            depth += -1 if tag["closes"] else 1
            if not depth:
                return tag.start()
    return -1
