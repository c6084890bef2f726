"""From mistakes to edits in the author's own style, and from edits to the saved file."""

from whatlogs.notes.fixing.saving import save

__all__ = ["save"]
