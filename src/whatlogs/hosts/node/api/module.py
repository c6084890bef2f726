"""Node's `module` module."""

from __future__ import annotations

from functools import partial

from whatlogs.engine.core import Blueprint, Realm, Value
from whatlogs.hosts.node.api.require import modules_of
from whatlogs.model.notices import not_modelled

MODULE = Blueprint("node:module", enumerable=True)
OTHER_NAMES = """_cache _extensions _findPath _load _nodeModulePaths _pathCache _resolveFilename
    builtinModules constants
    enableCompileCache findPackageJSON findSourceMap globalPaths isBuiltin Module prototype register registerHooks
    runMain SourceMap stripTypeScriptTypes syncBuiltinESMExports wrap wrapper"""


@MODULE.method("createRequire")
def create_require(realm: Realm, this: Value, place: Value) -> Value:
    return modules_of(realm).create_require(place)


def _unmodelled(name: str, realm: Realm) -> Value:
    raise not_modelled(f"node:module.{name}")


for _name in OTHER_NAMES.split():
    MODULE.lazy(_name, partial(_unmodelled, _name))
