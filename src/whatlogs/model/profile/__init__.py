"""What sets one runtime apart from another. Code asks a profile what it does, never which one it is."""

from __future__ import annotations

from enum import StrEnum
from typing import Self

from whatlogs.model.profile.browser import Browser
from whatlogs.model.profile.console import ConsoleStyle
from whatlogs.model.profile.engine import Engine
from whatlogs.model.profile.node import Version
from whatlogs.model.records import NamedTuple


class Family(StrEnum):
    """The kind of host: which event loop it has, and which APIs."""

    BROWSER = "browser"
    NODE = "node"


class Profile(NamedTuple):
    """Every fact about one real runtime. `whatlogs.runtimes` has a file for each."""

    name: str  # as `--runtime` spells it
    title: str  # the product and its version
    family: Family
    names: str  # its recorded property names, in `hosts/names`
    engine: Engine
    console: ConsoleStyle
    node: Version = Version()  # read only in that family
    browser: Browser = Browser()  # likewise
    has_modules: bool = True  # whether it runs ES modules


class Runtime(str):
    """A profile with a kind of module. As a string, it is its name: `node`, `node-esm`.

    A browser runs both kinds under one name, and the puzzle decides.
    """

    profile: Profile
    is_module: bool

    def __new__(cls, profile: Profile, is_module: bool = False) -> Self:
        runtime = super().__new__(cls, f"{profile.name}-esm" if is_module else profile.name)
        runtime.profile, runtime.is_module = profile, is_module
        return runtime

    def __reduce__(self) -> tuple[type[Self], tuple[Profile, bool]]:
        return type(self), (self.profile, self.is_module)

    @property
    def is_browser(self) -> bool:
        return self.profile.family is Family.BROWSER
