"""Values, objects, promises and jobs: the abstract operations of ECMA-262, under their own names."""

from whatlogs.engine.core.blueprints import Blueprint, ClassBlueprint
from whatlogs.engine.core.errors import Throw
from whatlogs.engine.core.jobs import Job
from whatlogs.engine.core.objects import JSObject
from whatlogs.engine.core.promises import Promise
from whatlogs.engine.core.realm import Realm
from whatlogs.engine.core.unknown import Unknown
from whatlogs.engine.core.values import NULL, Value

# The names that most modules outside this package need.
__all__ = ["NULL", "Blueprint", "ClassBlueprint", "JSObject", "Job", "Promise", "Realm", "Throw", "Unknown", "Value"]
