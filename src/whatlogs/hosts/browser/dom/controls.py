"""The state of form controls: https://html.spec.whatwg.org/multipage/forms.html"""

from __future__ import annotations

import re

from whatlogs.hosts.browser.dom.nodes import Element
from whatlogs.hosts.browser.dom.tags import CONTROLS
from whatlogs.model.notices import not_modelled

CHECKABLE = ("checkbox", "radio")
TEXT_TYPES = ("text", "search", "tel", "password", "email", "url", "number")
VALUE_IS_THE_ATTRIBUTE = ("hidden", "submit", "image", "reset", "button", *CHECKABLE)
UNMODELLED_TYPES = ("color", "date", "datetime-local", "file", "month", "range", "time", "week")
CONSTRAINTS = ("pattern", "min", "max", "step")
NUMBER = r"-?(\d+|\d*\.\d+)([eE][-+]?\d+)?"


def type_of(element: Element) -> str:
    given = element.attributes.get("type", "").lower()
    match element.name:
        case "input":
            return given if given in (*TEXT_TYPES, *VALUE_IS_THE_ATTRIBUTE, *UNMODELLED_TYPES) else "text"
        case "button":
            return given if given in ("button", "reset") else "submit"
        case "select":
            return "select-multiple" if "multiple" in element.attributes else "select-one"
    return element.name


def is_disabled(element: Element) -> bool:
    if element.name not in CONTROLS:
        return element.name in ("fieldset", "option") and "disabled" in element.attributes
    for each in element.lineage():
        if each.name == "legend":
            break
        if "disabled" in each.attributes and (each is element or each.name == "fieldset"):
            return True
    return False


def has_default_action(element: Element) -> bool:
    kind = type_of(element)
    return kind in ("label", *CHECKABLE) or (kind in ("submit", "image", "reset") and form_of(element) is not None)


def form_of(element: Element) -> Element | None:
    if (wanted := element.attributes.get("form")) is not None:
        return next((form for form in element.root().descendant_elements("form") if form.id == wanted), None)
    return element.closest("form")


def elements_of(form: Element) -> list[Element]:
    listed = form.root().descendant_elements(*CONTROLS, "fieldset", "output")
    return [element for element in listed if form_of(element) is form]


def labelled_control(label: Element) -> Element | None:
    wanted = label.attributes.get("for")
    candidates = (label if wanted is None else label.root()).descendant_elements(*CONTROLS)
    return next((each for each in candidates if wanted in (None, each.id) and type_of(each) != "hidden"), None)


def value_of(element: Element) -> str:
    kind, given = type_of(element), element.attributes.get("value")
    if kind in UNMODELLED_TYPES:
        raise not_modelled(f"input[type={kind}].value")
    if element.name == "select":
        return value_of(option) if (option := selected_option(element)) else ""
    if element.name == "option":
        return " ".join(element.text().split()) if given is None else given
    if kind in VALUE_IS_THE_ATTRIBUTE:
        return given if given is not None else "on" if kind in CHECKABLE else ""
    default = element.text() if kind == "textarea" else given or ""
    return _sanitise(kind, default if element.dirty_value is None else element.dirty_value)


def _sanitise(kind: str, value: str) -> str:
    if kind == "number":
        return value if re.fullmatch(NUMBER, value, re.ASCII) else ""
    value = re.sub(r"\r\n?|\n", "\n" if kind == "textarea" else "", value)
    return value.strip(" \t\f") if kind in ("email", "url") else value


def radio_group(radio: Element) -> list[Element]:
    name, form = radio.attributes.get("name"), form_of(radio)
    if not name or not (radio.is_connected or form):
        return [radio]
    named = (each for each in radio.root().descendant_elements("input") if each.attributes.get("name") == name)
    return [each for each in named if type_of(each) == "radio" and form_of(each) is form]


def _own_checkedness(element: Element, attribute: str) -> bool:
    return attribute in element.attributes if element.dirty_checkedness is None else element.dirty_checkedness


def is_checked(element: Element) -> bool:
    """Whether a checkbox or radio button is checked, or an option is selected."""
    if element.name == "option":
        select = element.closest("select")
        return selected_option(select) is element if select else _own_checkedness(element, "selected")
    group = radio_group(element) if type_of(element) == "radio" else [element]
    return [each for each in group if _own_checkedness(each, "checked")][-1:] == [element]


def set_checked(element: Element, checked: bool) -> None:
    if checked != is_checked(element) and element.is_connected:
        element.document.show_change(f"{element.trace_name()}.checked = {str(checked).lower()}")
    for other in radio_group(element) if checked and type_of(element) == "radio" else ():
        other.dirty_checkedness = False
    element.dirty_checkedness = checked


def selected_option(select: Element) -> Element | None:
    """The option that a select shows. Its `dirty_checkedness` is False once a script has deselected them all."""
    if type_of(select) != "select-one" or "size" in select.attributes:
        raise not_modelled("select[multiple], select[size]")
    options = list(select.descendant_elements("option"))
    if chosen := [option for option in options if _own_checkedness(option, "selected")]:
        return chosen[-1]
    return None if select.dirty_checkedness is False else next((o for o in options if not is_disabled(o)), None)


def select_option(select: Element, chosen: Element | None) -> None:
    select.dirty_checkedness = chosen is not None
    for option in select.descendant_elements("option"):
        option.dirty_checkedness = option is chosen
    if select.is_connected:
        select.document.show_change(f'{select.trace_name()}.value = "{value_of(select)}"')


def is_valid(element: Element) -> bool:
    """Whether a control passes validation. Only `required` is modelled."""
    kind, attributes = type_of(element), element.attributes
    if element.name not in CONTROLS or is_disabled(element) or "readonly" in attributes:
        return True
    if kind in CHECKABLE:
        return "required" not in attributes or any(
            map(is_checked, radio_group(element) if kind == "radio" else [element])
        )
    if kind in VALUE_IS_THE_ATTRIBUTE:
        return True
    if not value_of(element):
        return "required" not in attributes
    if kind in ("email", "url", "number") or any(name in attributes for name in CONSTRAINTS):
        raise not_modelled(f"{element.trace_name()}.validity")
    return True
