"""The characters beyond ASCII that a name may have. Python's own tables are some years behind V8's."""

from regress import Regex

START = Regex(r"\p{ID_Start}", "u")
CONTINUE = Regex(r"[\p{ID_Continue}\u200c\u200d]", "u")
