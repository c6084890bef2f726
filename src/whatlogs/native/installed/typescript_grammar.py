"""The TypeScript grammar, in a module of its own so that JavaScript puzzles do not load it."""

import tree_sitter_typescript
from tree_sitter import Language

TYPESCRIPT = Language(tree_sitter_typescript.language_typescript())
TSX = Language(tree_sitter_typescript.language_tsx())
