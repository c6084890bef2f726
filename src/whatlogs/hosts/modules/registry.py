"""The modules of one realm. As it stands it loads them as a browser does, and packages as a bundler does."""

from __future__ import annotations

from functools import cached_property
from typing import Literal

from whatlogs.engine.core import JSObject, Realm, Throw, Value
from whatlogs.engine.core.conversions import to_boolean
from whatlogs.engine.core.errors import syntax_error
from whatlogs.engine.core.properties import LazyProperty
from whatlogs.engine.evaluator.module_evaluation import Evaluation
from whatlogs.engine.evaluator.module_records import Module, ObjectModule, SourceModule
from whatlogs.engine.evaluator.programs import CompiledProgram
from whatlogs.frontend import ir
from whatlogs.frontend.errors import message_of
from whatlogs.hosts.modules import cdn
from whatlogs.hosts.modules.commonjs import CommonJS, parse_json
from whatlogs.hosts.puzzle import Puzzle
from whatlogs.model.notices import EarlyError, Problem, Refusal, not_modelled
from whatlogs.model.source import Source, Span


class Registry:
    def __init__(self, realm: Realm, puzzle: Puzzle) -> None:
        self.realm = realm
        self.puzzle = puzzle
        self.evaluation = Evaluation()
        self._modules: dict[Span, Module] = {}

    @cached_property
    def commonjs(self) -> CommonJS:
        return CommonJS(self)

    def compile(self, source: Source, goal: ir.Goal) -> CompiledProgram:
        """Compiles a file that code has asked for. A syntax error in it is thrown to that code."""
        try:
            return self.puzzle.compile(source.whole(), goal)
        except EarlyError as error:
            thrown = syntax_error(message_of(error.notice))
            thrown.span = error.notice.span
            raise thrown from None

    def entry(self, compiled: CompiledProgram) -> Module:
        """The linked module of a program that the host starts."""
        span = compiled.program.span
        module = self._modules.get(span) or self._load(span, compiled)
        module.link()
        return module

    def imported(self, specifier: str, importer: Source, *, is_json: bool = False) -> Module:
        """The module that a specifier names, loaded with all that it imports but not yet linked."""
        source = self.locate(specifier, importer)
        if source is None:
            raise not_modelled(f"import '{specifier}'")
        return self.of_file(source)

    def locate(self, specifier: str, importer: Source) -> Source | None:
        if "//" in specifier and (published := cdn.published_at(specifier)):
            return self._installed(published, "import")
        return self.puzzle.files.find(specifier, importer, kind="import", is_browser=True)

    def _installed(self, published: cdn.Published, kind: Literal["import", "require"]) -> Source | None:
        package, subpath, major = published
        source = self.puzzle.files.find(package + subpath, self.puzzle.source, kind=kind, is_browser=True)
        if major and source and source.library and source.library.version.partition(".")[0] != major:
            raise Refusal(Problem.PACKAGE_MISSING, name=f"{package}@{major}")
        return source

    def define_global(self, published: cdn.Published) -> None:
        """Defines what a library's `<script>` would. The package is needed only once the global is read."""

        def load() -> Value:
            self._installed(published, "require")
            exports = self.require(published.package, self.puzzle.source, None)
            if published.package != "react-dom" or not isinstance(exports, JSObject):
                return exports
            client = self.require("react-dom/client", self.puzzle.source, None)
            assert isinstance(client, JSObject)
            return (
                exports
                if exports.has_property("createRoot")
                else JSObject(exports.prototype, exports.slots | client.slots)
            )

        self.realm.global_object.slots[cdn.GLOBALS[published.package]] = LazyProperty(load, enumerable=True)

    def has(self, source: Source) -> bool:
        return source.whole() in self._modules

    def of_file(self, source: Source) -> Module:
        span = source.whole()
        if span in self._modules:
            return self._modules[span]
        if self.puzzle.files.declared_format(source) == "json":
            self._modules[span] = ObjectModule(self.realm, None, parse_json(self.realm, source))
        elif self.is_commonjs(source):
            self._modules[span] = self.of_commonjs(source)
        else:
            self._load(span, self.compile(source, ir.Goal.MODULE))
        return self._modules[span]

    def is_commonjs(self, source: Source) -> bool:
        return bool(source.library) and self.puzzle.files.format_of(source) == "commonjs"

    def of_commonjs(self, source: Source) -> Module:
        """Model: a bundled package runs before the puzzle's own modules, since only that tells what it exports."""
        exports = self.commonjs.load(source, None)
        named = exports if isinstance(exports, JSObject) else None
        was_module = named and to_boolean(named.get("__esModule")) and named.has_property("default")
        module = ObjectModule(self.realm, named, named.get("default") if named and was_module else exports)
        module.exports_anything = True
        return module

    def require(self, specifier: str, importer: Source, parent: JSObject | None) -> Value:
        source = self.puzzle.files.find(specifier, importer, kind="require", is_browser=True)
        if source is None:
            raise not_modelled(f"require('{specifier}')")
        if self.puzzle.files.format_of(source) == "module":
            return self.run_now(self.of_file(source))
        return self.commonjs.load(source, parent)

    def run_now(self, module: Module) -> JSObject:
        """Runs a module that must not wait, and gives its namespace."""
        if any(each.has_await for each in module.graph()):
            raise not_modelled("await")
        module.link()
        self.evaluation.evaluate(module, _rethrow)
        return module.namespace()

    def filename(self, source: Source) -> str:
        return f"/{self.name_of(source)}"

    def name_of(self, source: Source) -> str:
        return self.puzzle.files.name_of(source)

    def furnish(self, module: JSObject, require: JSObject, source: Source, parent: JSObject | None) -> None:
        """Adds what the host has on a file's `module` and `require`."""

    def _load(self, span: Span, compiled: CompiledProgram) -> Module:
        known = dict(self._modules)
        self._modules[span] = module = SourceModule(self.realm, compiled)
        module.name = "" if span.source.library else span.source.path.rpartition("/")[2]
        try:
            module.load(lambda request: self.imported(request.specifier, span.source, is_json=request.is_json))
        except (Throw, Refusal):  # a cell goes on after either
            self._modules = known  # those that came since may import this one, which is unusable
            raise
        return module


def _rethrow(error: Throw | None) -> None:
    if error:
        raise error
