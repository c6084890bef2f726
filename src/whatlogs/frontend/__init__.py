"""From source text to the IR, in two steps that `programs` joins.

`parsing` gets a sound tree from tree-sitter by editing the text (`edited_text`): `erasure` blanks TypeScript's types,
`repairs` mends what the grammar misreads, and `recovery` what it rejects, or else `diagnosis` says what is wrong.
Then `lowering` turns the tree into the IR.
"""

from whatlogs.frontend.highlight import tokens
from whatlogs.frontend.programs import EvalContext, Survey, parse, parse_eval, survey

__all__ = ["EvalContext", "Survey", "parse", "parse_eval", "survey", "tokens"]
