"""Claims that a comment makes about one statement: what it gives, prints or throws.

`annotations` ties comments to statements, `written` reads their values, and `comparing` and `matching` set those
against a run. `evidence` says what one run shows, `guards` when that is not enough, and `judge` tries the runs.
"""

from whatlogs.notes.values.judge import judge_values

__all__ = ["judge_values"]
