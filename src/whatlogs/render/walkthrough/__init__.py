"""A run in sentences, for any medium: `outline` finds its shape, `folding` what to skip, `builder` tells the rest."""
