"""From source text to the IR: tree-sitter parses, `repairs` mends its mistakes, and the rest lowers and checks."""

from whatlogs.frontend.highlight import tokens
from whatlogs.frontend.programs import EvalContext, Survey, parse, parse_eval, survey

__all__ = ["EvalContext", "Survey", "parse", "parse_eval", "survey", "tokens"]
