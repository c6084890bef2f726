"""Finds this package's modules directly. Python's general search for them is 5% of the start-up."""

import os
import sys
from collections.abc import Sequence
from importlib.machinery import ModuleSpec, SourceFileLoader


class OwnModules:
    """A finder for `sys.meta_path`. Whatever is not a plain `.py` file of ours is left to the finders after it."""

    def find_spec(self, name: str, path: Sequence[str] | None, target: object = None) -> ModuleSpec | None:
        if not (path and name.startswith("whatlogs.")):
            return None
        file = f"{path[0]}{os.sep}{name.rpartition('.')[2]}.py"
        if not os.access(file, os.R_OK):
            return None
        spec = ModuleSpec(name, SourceFileLoader(name, file), origin=file)
        spec.has_location = True
        return spec


def find_directly() -> None:
    sys.meta_path.insert(0, OwnModules())
