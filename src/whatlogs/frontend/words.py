"""The reserved words: https://tc39.es/ecma262/#sec-keywords-and-reserved-words"""


def words(text: str) -> frozenset[str]:
    return frozenset(text.split())


VALUE_KEYWORDS = words("false null super this true")
RESERVED = VALUE_KEYWORDS | words(
    """break case catch class const continue debugger default delete do else enum export extends finally for function
    if import in instanceof new return switch throw try typeof var void while with"""
)
STRICT_RESERVED = words("implements interface let package private protected public static yield")
# Names that act as keywords in some places.
CONTEXTUAL = words("as async await defer from get let of set source static using yield")
