"""What does this JavaScript print, and why?"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from whatlogs.api import solve
else:

    def __getattr__(name: str) -> object:
        # Importing any module of the package runs this file, and not every one needs the engine.
        if name == "solve":
            from whatlogs.api import solve

            return solve
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


__all__ = ["solve"]
