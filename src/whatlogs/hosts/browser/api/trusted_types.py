"""The part of Trusted Types that libraries use to set `innerHTML`: https://w3c.github.io/trusted-types/dist/spec/"""

from __future__ import annotations

from whatlogs.engine.core import Blueprint, JSObject, Realm, Value
from whatlogs.engine.core.conversions import is_callable, is_nullish, to_string
from whatlogs.hosts.web.idl import attribute, dictionary, interface, receiver
from whatlogs.model.notices import not_modelled

FACTORY = interface("TrustedTypePolicyFactory")
POLICY = interface("TrustedTypePolicy")
TRUSTED_HTML = interface("TrustedHTML")
TRUSTED_TYPES = Blueprint("trustedTypes", parent=FACTORY.prototype)


class Policy(JSObject):
    def __init__(self, realm: Realm, name: str, create_html: Value) -> None:
        super().__init__(realm.intrinsic(POLICY.prototype))
        self.name = name
        self.create_html = create_html


class TrustedHtml(JSObject):
    def __init__(self, realm: Realm, text: str) -> None:
        super().__init__(realm.intrinsic(TRUSTED_HTML.prototype))
        self.text = text


attribute(POLICY, Policy, "name", lambda policy: policy.name)


@FACTORY.prototype.method("createPolicy", length=1)
def create_policy(realm: Realm, this: Value, name: Value, options: Value) -> Value:
    if name == "default":  # the browser would call it by itself
        raise not_modelled("trustedTypes.createPolicy('default')")
    rules = dictionary(options, "TrustedTypePolicyOptions", FACTORY.name, "createPolicy")
    return Policy(realm, to_string(name), rules.get("createHTML"))


@POLICY.prototype.method("createHTML", length=1)
def create_html(realm: Realm, this: Value, text: Value, *rest: Value) -> Value:
    if not is_callable(rule := receiver(this, Policy).create_html):
        raise not_modelled("TrustedTypePolicy.prototype.createHTML")
    made = rule.call(None, (to_string(text), *rest))
    return TrustedHtml(realm, "" if is_nullish(made) else to_string(made))


@TRUSTED_HTML.prototype.method("toJSON")
@TRUSTED_HTML.prototype.method("toString")
def html_text(realm: Realm, this: Value) -> Value:
    return receiver(this, TrustedHtml).text
