"""The rules of a <style> element."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache

import tinycss2
from cssselect.parser import Selector
from tinycss2 import ast

from whatlogs.hosts.browser.dom.bindings import DomError
from whatlogs.hosts.browser.dom.css import selectors, values
from whatlogs.hosts.browser.dom.css.declarations import Block
from whatlogs.model.notices import not_modelled
from whatlogs.model.records import NamedTuple
from whatlogs.model.utf16 import to_text

WITHOUT_STYLE_RULES = ("charset", "font-face", "keyframes", "-webkit-keyframes", "page")


class StyleRule(NamedTuple):
    selector: Selector
    block: Block
    is_conditional: bool  # it is inside @media or the like, so it may not apply


@lru_cache(maxsize=32)
def parse(text: str, *, quirks: bool) -> list[StyleRule]:
    return list(_rules(to_text(text), is_conditional=False, quirks=quirks))


def _rules(content: str | list[ast.Node], *, is_conditional: bool, quirks: bool) -> Iterator[StyleRule]:
    for rule in tinycss2.parse_stylesheet(content, skip_comments=True, skip_whitespace=True):
        if isinstance(rule, ast.AtRule) and rule.lower_at_keyword not in WITHOUT_STYLE_RULES:
            if rule.content is None:
                raise not_modelled(f"@{rule.lower_at_keyword}")
            yield from _rules(rule.content, is_conditional=True, quirks=quirks)
        elif isinstance(rule, ast.QualifiedRule):
            prelude = tinycss2.serialize(rule.prelude).strip()
            if any(isinstance(token, ast.CurlyBracketsBlock) for token in rule.content):
                raise not_modelled(f"{prelude} {{ & {{ }} }}")
            try:
                parsed = selectors.parse(prelude)
            except DomError:
                continue
            block = Block(values.declarations(rule.content), quirks=quirks)
            yield from (StyleRule(selector, block, is_conditional) for selector in parsed)
