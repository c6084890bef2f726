"""The members of forms and their controls: https://html.spec.whatwg.org/multipage/forms.html"""

from __future__ import annotations

from whatlogs.engine.core import NULL, ClassBlueprint, JSObject, Realm, Value
from whatlogs.engine.core.conversions import is_nullish, to_boolean, to_int32, to_string
from whatlogs.hosts.browser.dom import activation, controls, mutations
from whatlogs.hosts.browser.dom.api.element import reflect, reflect_boolean
from whatlogs.hosts.browser.dom.bindings import accessor, argument, null_as_empty, operation, same_object_attribute
from whatlogs.hosts.browser.dom.document import document_of
from whatlogs.hosts.browser.dom.interfaces import OF_TAG
from whatlogs.hosts.browser.dom.lists import FORM_CONTROLS, OPTIONS, Collection
from whatlogs.hosts.browser.dom.nodes import Element
from whatlogs.hosts.web.idl import attribute
from whatlogs.model.notices import not_modelled

BUTTON, FIELDSET, FORM, INPUT = (OF_TAG[tag] for tag in ("button", "fieldset", "form", "input"))
LABEL, OPTION, SELECT, TEXTAREA = (OF_TAG[tag] for tag in ("label", "option", "select", "textarea"))


def _options(select: Element) -> list[Element]:
    return list(select.descendant_elements("option"))


def _set_value(element: Element, value: Value) -> None:
    text = null_as_empty(value)
    if element.name == "select":
        controls.select_option(element, next((o for o in _options(element) if controls.value_of(o) == text), None))
    elif controls.type_of(element) in ("option", *controls.VALUE_IS_THE_ATTRIBUTE):
        mutations.set_attribute(element, "value", text)
    else:
        old, element.dirty_value = controls.value_of(element), text
        if element.is_connected and old != text:
            element.document.show_change(f'{element.trace_name()}.value = "{text}"')


def _selected_index(select: Element) -> Value:
    option = controls.selected_option(select)
    return float(_options(select).index(option)) if option else -1.0


def _set_selected_index(select: Element, value: Value) -> None:
    options, index = _options(select), to_int32(value)
    controls.select_option(select, options[index] if 0 <= index < len(options) else None)


def _set_length(select: Element, value: Value) -> None:
    raise not_modelled("HTMLSelectElement.prototype.length")


def _set_multiple(select: Element, value: Value) -> None:
    if to_boolean(value) or "multiple" in select.attributes:
        raise not_modelled("HTMLSelectElement.prototype.multiple")


def _set_selected(option: Element, value: Value) -> None:
    if to_boolean(value) and (select := option.closest("select")):
        controls.select_option(select, option)
    option.dirty_checkedness = to_boolean(value)


def _set_type(element: Element, value: Value) -> None:
    mutations.set_attribute(element, "type", to_string(value))


for _interface in (BUTTON, FIELDSET, INPUT, SELECT, TEXTAREA):
    reflect(_interface, "name")
    reflect_boolean(_interface, "disabled")
    attribute(_interface, Element, "form", lambda element: controls.form_of(element) or NULL)
for _interface in (BUTTON, INPUT, OPTION, SELECT, TEXTAREA):
    accessor(_interface, Element, "value", controls.value_of, _set_value)
for _interface in (INPUT, SELECT, TEXTAREA):
    reflect_boolean(_interface, "required")
for _interface in (INPUT, TEXTAREA):
    reflect(_interface, "placeholder")
    reflect_boolean(_interface, "readOnly")
for _interface in (BUTTON, INPUT):
    accessor(_interface, Element, "type", controls.type_of, _set_type)
for _interface in (SELECT, TEXTAREA):
    attribute(_interface, Element, "type", controls.type_of)

reflect(INPUT, "defaultValue", "value")
reflect_boolean(INPUT, "defaultChecked", "checked")
accessor(INPUT, Element, "checked", controls.is_checked, lambda each, on: controls.set_checked(each, to_boolean(on)))

reflect(LABEL, "htmlFor", "for")
attribute(LABEL, Element, "control", lambda label: controls.labelled_control(label) or NULL)

accessor(SELECT, Element, "multiple", lambda select: "multiple" in select.attributes, _set_multiple)
accessor(TEXTAREA, Element, "defaultValue", Element.text, lambda each, text: mutations.set_text(each, to_string(text)))
reflect_boolean(OPTION, "defaultSelected", "selected")
accessor(SELECT, Element, "length", lambda select: float(len(_options(select))), _set_length)
accessor(SELECT, Element, "selectedIndex", _selected_index, _set_selected_index)
same_object_attribute(SELECT, Element, "options", lambda each: Collection(OPTIONS, each, lambda: _options(each)))
reflect_boolean(OPTION, "disabled")
accessor(OPTION, Element, "selected", controls.is_checked, _set_selected)
accessor(
    OPTION,
    Element,
    "text",
    lambda option: " ".join(option.text().split()),
    lambda option, text: mutations.set_text(option, to_string(text)),
)

reflect(FORM, "name")
reflect_boolean(FORM, "noValidate")
attribute(FORM, Element, "length", lambda form: float(len(controls.elements_of(form))))
same_object_attribute(
    FORM, Element, "elements", lambda form: Collection(FORM_CONTROLS, form, lambda: controls.elements_of(form))
)
operation(Element, "reset", FORM)(activation.reset)


@operation(Element, "requestSubmit", FORM)
def request_submit(form: Element, submitter: Value = None) -> None:
    activation.request_submit(form, None if is_nullish(submitter) else argument(submitter, Element))


@operation(Element, "checkValidity", FORM, INPUT, SELECT, TEXTAREA)
def check_validity(element: Element) -> Value:
    elements = controls.elements_of(element) if element.name == "form" else [element]
    is_valid = all(map(controls.is_valid, elements))
    activation.check_validity(elements)
    return is_valid


NEW_OPTION = ClassBlueprint("Option")
NEW_OPTION.link("prototype", OPTION.prototype, writable=False, configurable=False)


@NEW_OPTION.constructor(length=0)
def construct_option(
    realm: Realm, new_target: JSObject, text: Value, value: Value, default: Value, selected: Value
) -> Value:
    option = document_of(realm).create_element("option")
    mutations.set_text(option, "" if text is None else to_string(text))
    mutations.set_attribute(option, "value", None if value is None else to_string(value))
    mutations.set_attribute(option, "selected", "" if to_boolean(default) else None)
    option.dirty_checkedness = to_boolean(selected)
    return option
