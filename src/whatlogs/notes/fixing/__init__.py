"""From mistakes to edits in the author's own style, and from edits to the saved file."""
