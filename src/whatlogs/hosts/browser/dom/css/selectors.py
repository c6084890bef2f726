"""Matches the selectors that cssselect parses: https://drafts.csswg.org/selectors/"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from itertools import islice

from cssselect import parser

from whatlogs.engine.core.costs import SELECTOR_COST
from whatlogs.hosts.browser.dom import controls
from whatlogs.hosts.browser.dom.bindings import DomError
from whatlogs.hosts.browser.dom.nodes import Comment, Element, Node
from whatlogs.hosts.browser.dom.tags import CONTROLS
from whatlogs.model.notices import not_modelled
from whatlogs.model.utf16 import to_text, to_units

# Where cssselect gives up on these, Chromium does too. On anything else, Chromium may know better.
CERTAINLY_INVALID = r"[\w\s.#>+~,*<()\[\]=-]*"

ATTRIBUTE_TESTS: dict[str, Callable[[str, str], bool]] = {
    "exists": lambda value, wanted: True,
    "=": str.__eq__,
    "~=": lambda value, wanted: wanted in value.split(),
    "|=": lambda value, wanted: f"{value}-".startswith(f"{wanted}-"),
    "^=": lambda value, wanted: bool(wanted) and value.startswith(wanted),
    "$=": lambda value, wanted: bool(wanted) and value.endswith(wanted),
    "*=": lambda value, wanted: bool(wanted) and wanted in value,
}
PSEUDO_CLASSES: dict[str, Callable[[Element], bool]] = {
    "root": lambda each: each.parent is each.document,
    "empty": lambda each: all(isinstance(child, Comment) for child in each.children),
    "first-child": lambda each: not any(each.element_siblings(-1)),
    "last-child": lambda each: not any(each.element_siblings(1)),
    "only-child": lambda each: not any(each.element_siblings(-1)) and not any(each.element_siblings(1)),
    "first-of-type": lambda each: _position(each, "nth-of-type") == 1,
    "last-of-type": lambda each: _position(each, "nth-last-of-type") == 1,
    "checked": lambda each: controls.type_of(each) in (*controls.CHECKABLE, "option") and controls.is_checked(each),
    "disabled": controls.is_disabled,
    "enabled": lambda each: each.name in (*CONTROLS, "fieldset", "option") and not controls.is_disabled(each),
    "required": lambda each: each.name in CONTROLS and "required" in each.attributes,
    "focus": lambda each: each.document.focused is each,
    "focus-within": lambda each: each.document.focused is not None and each.contains(each.document.focused),
    "link": lambda each: each.name == "a" and "href" in each.attributes,
    "visited": lambda each: False,
}


@lru_cache(maxsize=512)
def parse(text: str) -> list[parser.Selector]:
    if not text:
        raise DomError("SyntaxError", "The provided selector is empty.")
    try:
        if not re.search(r"#-?\d", re.sub(r"\[.*?\]", "", text)):
            return [selector for selector in parser.parse(to_text(text)) if not selector.pseudo_element]
    except parser.SelectorError:
        if not re.fullmatch(CERTAINLY_INVALID, text) or text.count("[") > text.count("]"):
            raise not_modelled(text) from None
    raise DomError("SyntaxError", f"'{text}' is not a valid selector.")


def select(root: Node, text: str) -> Iterator[Element]:
    return filter(matcher(text, root), root.descendant_elements())


def matcher(text: str, scope: Node) -> Callable[[Element], bool]:
    selectors = parse(text)
    return lambda element: any(matches(selector.parsed_tree, element, scope) for selector in selectors)


def matches(tree: parser.Tree, element: Element, scope: Node) -> bool:
    element.document.realm.spend(SELECTOR_COST)
    if isinstance(tree, parser.Element):
        return tree.element is None or tree.element.lower() == element.name.lower()
    if isinstance(tree, parser.CombinedSelector):
        return matches(tree.subselector, element, scope) and any(
            matches(tree.selector, other, scope) for other in _related(element, tree.combinator)
        )
    return matches(tree.selector, element, scope) and _passes(tree, element, scope)


def _related(element: Element, combinator: str) -> Iterable[Element]:
    """The elements that can stand to the left of the combinator."""
    others = element.element_siblings(-1) if combinator in "+~" else islice(element.lineage(), 1, None)
    return islice(others, 1) if combinator in ">+" else others


def _passes(tree: parser.Tree, element: Element, scope: Node) -> bool:
    fold_case = element.document.fold_case
    match tree:
        case parser.Hash():
            return fold_case(element.id) == fold_case(to_units(tree.id))
        case parser.Class():
            return fold_case(to_units(tree.class_name)) in map(fold_case, element.classes)
        case parser.Attrib(operator=operator) if operator in ATTRIBUTE_TESTS:
            return _has_attribute(tree, element)
        case parser.Negation():
            return not matches(tree.subselector, element, scope)
        case parser.Matching() | parser.SpecificityAdjustment():
            trees = (each.parsed_tree if isinstance(each, parser.Selector) else each for each in tree.selector_list)
            return any(matches(each, element, scope) for each in trees)
        case parser.Relation():
            return any(_has(element, str(how.value), what.parsed_tree, scope) for how, what in tree.arguments)
        case parser.Pseudo(ident="scope"):
            return element is scope or (scope is element.document and element.parent is scope)
        case parser.Pseudo(ident="hover" | "active") if not element.document.host.puzzle.clicks:
            return False
        case parser.Pseudo(ident=name) if name in PSEUDO_CLASSES:
            return PSEUDO_CLASSES[name](element)
        case parser.Function(name="nth-child" | "nth-last-child" | "nth-of-type" | "nth-last-of-type"):
            return _is_nth(tree, element)
    raise not_modelled(tree.canonical())


def _has_attribute(tree: parser.Attrib, element: Element) -> bool:
    value = element.attributes.get(tree.attrib.lower() if element.is_html else tree.attrib)
    if value is None:
        return False
    wanted = to_units(tree.value.value or "") if tree.value else ""
    if tree.flag == "i" or tree.attrib == "type":
        value, wanted = value.lower(), wanted.lower()
    return ATTRIBUTE_TESTS[tree.operator](value, wanted)


def _has(element: Element, combinator: str, tree: parser.Tree, scope: Node) -> bool:
    if isinstance(tree, parser.CombinedSelector):
        raise not_modelled(f":has({tree.canonical()})")
    others = element.element_siblings(1) if combinator in "+~" else element.descendant_elements()
    return any(element in _related(other, combinator) and matches(tree, other, scope) for other in others)


def _is_nth(tree: parser.Function, element: Element) -> bool:
    try:
        step, first = parser.parse_series(tree.arguments)
    except ValueError:
        raise not_modelled(tree.canonical()) from None
    distance = _position(element, tree.name) - first
    return distance % step == 0 and distance // step >= 0 if step else distance == 0


def _position(element: Element, function: str) -> int:
    others = list(element.element_siblings(1 if "last" in function else -1))
    element.document.realm.spend(len(others))
    return 1 + sum(function.endswith("child") or other.name == element.name for other in others)
