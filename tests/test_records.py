"""The stand-ins for `dataclass` and `NamedTuple`."""

import pickle

from whatlogs.model.records import NamedTuple, Record, field, replace


class Marked(Record, kw_only=True):
    mark: str = ""


class Basket(Marked):
    owner: str
    size: int = 1
    items: list[str] = field(default_factory=list)


class Point(NamedTuple):
    """A place."""

    x: int
    y: int = 0

    @property
    def total(self):
        return self.x + self.y


def test_a_record_takes_its_fields_and_has_defaults_of_its_own():
    first, second = Basket("a", 2, mark="!"), Basket(owner="b")
    first.items.append("pear")
    assert [(each.owner, each.size, each.items, each.mark) for each in (first, second)] == [
        ("a", 2, ["pear"], "!"),
        ("b", 1, [], ""),
    ]


def test_replace_leaves_the_original_alone():
    original = Basket("a", items=["pear"])
    changed = replace(original, size=3)
    assert (original.size, changed.size, changed.owner, changed.items) == (1, 3, "a", ["pear"])


def test_a_named_tuple_keeps_its_defaults_and_methods():
    assert (Point(1), Point(1)._replace(y=2).total, Point.__doc__) == ((1, 0), 3, "A place.")
    assert pickle.loads(pickle.dumps(Point)) is Point
