"""What a Vue or React snippet takes for granted: its globals, the element that it mounts on, and the mount itself."""

from __future__ import annotations

import re
from collections.abc import Iterator
from pathlib import PurePath

from whatlogs.frontend import ir
from whatlogs.frontend.components import is_vue_file, vue_files
from whatlogs.frontend.components.script_setup import EXPORT_DEFAULT
from whatlogs.frontend.dialects import HAS_ELEMENT
from whatlogs.frontend.edited_text import Edit, insert
from whatlogs.frontend.pastes import is_paste
from whatlogs.frontend.programs import parse, survey
from whatlogs.frontend.puzzle_file import is_page, scripts
from whatlogs.frontend.scanner import Kind, scan
from whatlogs.frontend.words import words
from whatlogs.model.notices import Problem, Refusal, not_modelled
from whatlogs.model.records import NamedTuple
from whatlogs.model.source import Source, Span

HOOKS = words(
    """useState useEffect useLayoutEffect useInsertionEffect useRef useMemo useCallback useReducer useContext useId
    useImperativeHandle useTransition useDeferredValue useSyncExternalStore useActionState useOptimistic"""
)
VUE_HOOKS = words("onBeforeMount onMounted onBeforeUpdate onUpdated onBeforeUnmount onUnmounted")
BARE_REACT = {
    **dict.fromkeys(HOOKS | words("memo forwardRef createContext createRef startTransition lazy"), "react"),
    **dict.fromkeys(words("Component PureComponent Fragment Suspense StrictMode"), "react"),
    **dict.fromkeys(words("flushSync createPortal"), "react-dom"),
    "createRoot": "react-dom/client",
}
BARE_VUE = VUE_HOOKS | words(
    """ref shallowRef triggerRef reactive shallowReactive readonly computed watch watchEffect watchPostEffect
    watchSyncEffect nextTick toRef toRefs toRaw markRaw unref isRef isReactive provide inject h createApp
    defineComponent getCurrentInstance useTemplateRef onActivated onDeactivated onErrorCaptured"""
)

REACT_MOUNTS = r"\b(?:createRoot|hydrateRoot|renderTo\w+)\s*\(|(?<![\w.])(?:ReactD\w+\.)?render\(\s*(?:<|[\w.]+\s*[,(])"
VUE_MOUNTS = r"\bnew\s+Vue\b|\bcreate(?:SSR)?App\s*\("
TARGET = r"""(?:mount\(|\bel\s*:)\s*['"`]#([\w-]+)|(?:ById\(\s*['"`]|Selector\(\s*['"`]#)(app|root)['"`]"""
REACT_TARGET = (
    r"""(?:createRoot\(|>\s*,)\s*document\.(?:getElementById\(\s*['"`]|querySelector\(\s*['"`]#)([\w-]+)['"`]"""
)
VUE_OPTION = r"\b(?:setup|beforeCreate|created|beforeMount|mounted|updated|template|methods)\s*[:(]"
OPENS_WITH_MEMBER = (
    r"\s*(?:async\s+)?(data|setup|(?:before)?(?:[cC]reate|[mM]ount|[uU]pdate)e?d?|component(?:Did|Will)\w+|render)"
    r"\s*\([\w\s,]*\)\s*\{|\s*(methods|watch|computed)\s*:\s*\{"
)
# Code that only one major version runs as it is meant.
VERSION_SIGNS = {
    ("vue", 2): r"\bnew\s+Vue\b|\bVue\.(?:extend|set|component|observable)\b|\bthis\.\$(?:set|on|destroy)\("
    r"|\b(?:beforeDestroy|destroyed)\s*\(",
    ("vue", 3): r"\bcreateApp\s*\(",
    ("react-dom", 18): r"\bReactD\w+\.render\s*\(|\{[^{}]*\brender\b[^{}]*\}\s*from\s*.react-dom['\"]",
}
MOUNT_REACT = """
;import {{ createElement as $element }} from "react"; import {{ createRoot as $root }} from "react-dom/client";
const $host = document.getElementById("root") ?? document.body.appendChild(document.createElement("div"));
$root($host).render($element({0}));"""
MOUNT_VUE = """
;import * as $vue from "vue";
const $host = document.getElementById("app") ?? document.body.appendChild(document.createElement("div"));
if ($vue.createApp) $vue.createApp({0}).mount($host); else new $vue.default({{ render: h => h({0}) }}).$mount($host);"""


class Mount(NamedTuple):
    name: str  # to show
    span: Span
    edits: tuple[Edit, ...]


class Completion(NamedTuple):
    globals: dict[str, str]  # each name, and the package that has it; `Vue` and `React` are whole packages
    element_ids: tuple[str, ...]  # what the code mounts on
    versions: dict[str, int]  # the major version of a package that the code is written for
    mount: Mount | None
    needs_browser: bool


def completion_of(source: Source, earlier_code: str, *, has_page: bool) -> Completion | None:
    """None if it uses neither library. `earlier_code` runs first, and may define names of its own."""
    snippet = Snippet(source, earlier_code)
    mount = snippet.mount()
    if not mount:
        snippet.reject_fragment(has_page)
    if not (mount or snippet.uses_react or snippet.uses_vue):
        return None
    code, provided = snippet.code, snippet.globals()
    targets = [name for pair in re.findall(TARGET, code) for name in pair] + re.findall(REACT_TARGET, code)
    made = re.findall(r"""\bid\s*=\s*['"`]?([\w-]+)""", code)
    if mount:
        targets, made = ["root" if snippet.uses_react and not snippet.is_vue_file else "app"], []
    ids = tuple(dict.fromkeys(name for name in targets if name and name not in made))
    is_used = {"vue": snippet.uses_vue or (mount and not snippet.uses_react), "react-dom": snippet.uses_react}
    versions = {name: major for (name, major), sign in VERSION_SIGNS.items() if is_used[name] and re.search(sign, code)}
    return Completion(provided, ids, versions, mount, bool(mount or ids or provided))


class Snippet:
    def __init__(self, source: Source, earlier_code: str) -> None:
        self.source = source
        self.is_vue_file = is_vue_file(source)
        self.is_page = is_page(source) and not self.is_vue_file
        self.code = _without_comments(source)
        self._earlier_code = earlier_code
        used = set(re.findall(r"(?<![\w$.])(?:Vue|React|ReactDOM)(?=\s*[.(;\n])", self.code))
        if self.is_page:
            free = {name for name in used if not _declares(self.code, name)}
            if re.search(r"<script[^<>]*text/babel", source.text):
                raise not_modelled('<script type="text/babel">')
        else:
            free = set(survey(source).free_names)
        self.free = {name for name in free if not _declares(earlier_code, name)}
        self.uses_react = bool(
            self.free & {"React", "ReactDOM", *HOOKS} or self._imports("react") or self._has_elements()
        )
        bare = self.free & BARE_VUE
        in_component = re.search(VUE_OPTION, self.code) and EXPORT_DEFAULT.search(self.code)
        is_plainly_vue = bare & {"createApp", "defineComponent", *VUE_HOOKS} or (len(bare) > 1 and is_paste(source))
        self.uses_vue = bool(
            self.is_vue_file or "Vue" in self.free or self._imports("vue") or is_plainly_vue or (bare and in_component)
        )

    def _imports(self, package: str) -> bool:
        return re.search(rf"""(?:\bfrom|\brequire\()\s*['"]{package}(?:-dom)?['"/]""", self.code) is not None

    def _has_elements(self) -> bool:
        """JSX in a script shows as a use of `React`, and in a module as an import."""
        program = re.search(HAS_ELEMENT, self.code) and "export" in self.code and self._module()
        return bool(program and any(each.specifier.startswith("react") for each in program.imports))

    def _module(self) -> ir.Program | None:
        try:
            return None if self.is_page else parse(self.source.whole(), ir.Goal.MODULE)
        except Refusal:
            return None

    def globals(self) -> dict[str, str]:
        known = {"Vue": "vue", "React": "react", "ReactDOM": "react-dom"}
        known |= BARE_REACT if self.uses_react else {}
        known |= dict.fromkeys(BARE_VUE, "vue") if self.uses_vue else {}
        return {name: known[name] for name in sorted(self.free) if name in known}

    def mount(self) -> Mount | None:
        source = self.source
        if self.is_vue_file:
            vue_files.as_module(source)  # so that what is wrong with the file is said first
            if not re.search(r"<template\b|\btemplate\s*:|\brender\b|\bh\(", source.text):
                self._reject_use_of_missing_template()
            name = PurePath(source.path).name if source.path.endswith(".vue") else "App"
            return self._mount(MOUNT_VUE, vue_files.COMPONENT, name, Span(source, 0, 0))
        if self.is_page or re.search(f"{REACT_MOUNTS}|{VUE_MOUNTS}", self.code):
            return None
        if self.uses_react:
            return self._mount_react()
        return self._mount_vue() if re.search(VUE_OPTION, self.code) else None

    def _mount(self, template: str, variable: str, name: str, span: Span, *edits: Edit) -> Mount:
        ending = template.format(variable).encode("ascii", "backslashreplace")
        return Mount(name, span, (*edits, insert(len(self.source.text.rstrip()), ending)))

    def _mount_default(self, template: str, export: re.Match[str], name: str) -> Mount:
        naming = Edit(export.start(1), b"const $App =".ljust(len(export[1])))
        return self._mount(template, "$App", name, Span(self.source, *export.span(1)), naming)

    def _mount_react(self) -> Mount | None:
        if not (program := self._module()):
            return None
        self._reject_calls_outside_components(program, HOOKS)
        components = {name: span for name, span in _top_level(program) if _is_react_component(name, span)}
        roots = [name for name, span in components.items() if not self._is_used(name, span)]
        export = EXPORT_DEFAULT.search(self.code)
        exported = self.code[export.end() :] if export else ""
        named = re.match(r"\s*(?:(?:function|class)\s+(?!extends\b))?([\w$]*)", exported)
        if named and named[1] in components:
            name = named[1]
        elif export and re.match(r"\s*(?:function\s*\(|class\s+extends\b|\(|(?:React\.)?memo\()", exported):
            if re.match(r"\s*(?:function\s*)?\(\s*[\w{]", exported):
                raise self._fragment("props")
            return self._mount_default(MOUNT_REACT, export, "App")
        elif roots:
            name = "App" if "App" in roots else roots[-1]
        else:
            return None
        if _takes_props(components[name]):
            raise Refusal(Problem.COMPONENT_FRAGMENT, components[name], what=f"<{name}>")
        return self._mount(MOUNT_REACT, name, name, components[name])

    def _mount_vue(self) -> Mount | None:
        if not (program := self._module()):
            return None
        export = EXPORT_DEFAULT.search(self.code)
        mount = None
        if export and re.match(r"\s*(?:\{|(?:Vue\.)?(?:defineComponent|extend)\()", self.code[export.end() :]):
            is_sure = self.uses_vue or re.search(r"\b(?:mounted|created|data)\s*[:(]|this\.\$", self.code)
            mount = self._mount_default(MOUNT_VUE, export, "App") if is_sure else None
        else:
            for name, span in _top_level(program):
                is_options = re.match(r"[^=]*=\s*(?:\{|(?:Vue\.)?defineComponent\()", span.text) and name[0].isupper()
                has_view = re.search(r"\btemplate\s*:|\bh\(", span.text)
                has_hook = re.search(r"\b(?:setup|mounted|created|data)\s*(?:\(|:\s*(?:\(|function))", span.text)
                if is_options and has_view and has_hook and not self._is_used(name, span):
                    mount = self._mount(MOUNT_VUE, name, name, span)
        if mount and not re.search(r"\btemplate\b|\brender\b|\bh\(", self.code):
            self._reject_use_of_missing_template()
        return mount

    def _is_used(self, name: str, declaration: Span) -> bool:
        rest = self.code[: declaration.start] + self.code[declaration.end :]
        use = rf"(?<![\w$.'\"])(?<!default )(?<!const )(?<!let )(?<!var ){re.escape(name)}(?![\w$'\"]|\.\w+\s*=[^=])"
        return re.search(use, rest) is not None

    def reject_fragment(self, has_page: bool) -> None:
        """Raises if the code cannot run without the rest of its component."""
        code = self.code
        if self.is_page:
            return
        if re.search(VUE_MOUNTS, code):
            if self.uses_vue and not has_page and not re.search(r"\btemplate\b|\brender\b|\bh\(|\.vue\b|HTML", code):
                self._reject_use_of_missing_template()
            return
        if (member := re.match(OPENS_WITH_MEMBER, code)) and (member[1] or not self._module()):
            raise self._fragment(member[1] or member[2])
        for name in ("$nextTick", "$forceUpdate", "$refs", "$emit", "setState"):
            other_use = rf"(?<!this\.){re.escape(name)}|{re.escape(name)}\s*=[^=]|\bextends\b|createClass"
            is_foreign = f"this.{name}" in code and not re.search(other_use, code + self._earlier_code)
            if is_foreign and not self.uses_vue:
                raise self._fragment(f"this.{name}")
        if self.uses_vue and (program := self._module()):
            self._reject_calls_outside_components(program, VUE_HOOKS | {"defineProps", "defineEmits"})

    def _reject_calls_outside_components(self, program: ir.Program, names: frozenset[str]) -> None:
        for node in ir.walk(program.body):
            name = node.callee.span.text.rpartition(".")[2] if isinstance(node, ir.Call) else ""
            if name in names and not _declares(self.code + self._earlier_code, name):
                raise Refusal(Problem.COMPONENT_FRAGMENT, node.span, what=name)

    def _reject_use_of_missing_template(self) -> None:
        if use := re.search(
            r"\$refs|\$el\b|\bdocument\.(?:getElement|querySelector)\w*|\b(?:onU|u)pdated\b", self.code
        ):
            raise self._fragment(use[0])

    def _fragment(self, what: str) -> Refusal:
        start = max(self.code.find(what), 0)
        return Refusal(Problem.COMPONENT_FRAGMENT, Span(self.source, start, start + len(what)), what=what)


def _without_comments(source: Source) -> str:
    """The scripts of a source, where they stand, and blanks for all else."""
    kept = [" "] * len(source.text)
    for script in scripts(source):
        kept[script.start : script.end] = script.text
        for token in scan(script.text):
            if token.kind is Kind.COMMENT and script.text[token.start - 1 : token.start] != ":":  # a URL in JSX text
                kept[script.start + token.start : script.start + token.end] = re.sub(r"[^\n]", " ", token.text)
    return "".join(kept)


def _declares(code: str, name: str) -> bool:
    return name in code and bool(re.search(rf"\b(?:function|class|const|let|var)\s+{re.escape(name)}(?![\w$])", code))


def _top_level(program: ir.Program) -> Iterator[tuple[str, Span]]:
    found = [(each.name, each.span) for each in program.body.declarations.functions]
    for each in program.body.statements:
        if isinstance(each, ir.VariableDeclaration) and isinstance(each.target, ir.Identifier) and each.value:
            start = min(each.target.span.start, each.value.span.start)
            found.append((each.target.name, Span(each.span.source, start, each.value.span.end)))
    yield from sorted(found, key=lambda pair: pair[1].start)


def _is_react_component(name: str, span: Span) -> bool:
    is_callable = re.search(r"=>|\bfunction\b|\bclass\b", span.text) and not re.match(r"[\w$]+\s*=\s*[<{\[]", span.text)
    renders = re.search(rf"{HAS_ELEMENT}|\buse[A-Z]\w*\s*[(<]|createElement\(|Component\b|\breturn null\b", span.text)
    return bool(name[:1].isupper() and is_callable and renders)


def _takes_props(component: Span) -> bool:
    """Whether it reads props that have no default. A class that only hands them to `super` does not."""
    text = component.text
    if re.match(r"(?:[\w$]+\s*=\s*)?class\b", text):
        return "this.props." in text and "defaultProps" not in component.source.text
    head = r"(?:function\s*[\w$]*|[^=]*=\s*(?:[\w.]+\((?=\s*(?:\(|function)))*\s*(?:function\s*[\w$]*)?)"
    parameter = re.match(rf"{head}\s*(?:\(\s*(?:\{{([^{{}}]*)|([\w$]+))|([\w$]+)\s*=>)", text)
    if not parameter:
        return False
    if parameter[1] is not None:
        return any(each.strip() and "=" not in each for each in parameter[1].split(","))
    return re.search(rf"\b{re.escape(parameter[2] or parameter[3])}\b", text[parameter.end() :]) is not None
