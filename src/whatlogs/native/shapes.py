"""What both sides of the seams return and raise."""

from whatlogs.model.records import NamedTuple

TEXT, COMMENT, DOCTYPE = "-text", "-comment", "-doctype"


class HtmlNode(NamedTuple):
    parent: int  # its place in the list, which is in tree order, or -1
    name: str  # a tag in lower case, or one of the three names above
    data: str
    attributes: dict[str, str]


class ParseTooSlow(Exception):
    def __init__(self, offset: int) -> None:
        self.offset = offset


class SearchTooSlow(Exception):
    pass
