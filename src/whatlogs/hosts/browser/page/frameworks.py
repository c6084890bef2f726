"""Gives a Vue or React snippet what it takes for granted, before its first line runs."""

from __future__ import annotations

from functools import partial

from whatlogs.engine.core import Job, JSObject, Realm, Value
from whatlogs.events import JobKind
from whatlogs.frontend.components.completion import Completion
from whatlogs.hosts.browser.api.protocol import Browser
from whatlogs.hosts.browser.dom import api  # noqa: F401
from whatlogs.hosts.browser.dom.document import document_of
from whatlogs.model.notices import Assumption, Problem, Refusal

WHOLE_PACKAGES = ("Vue", "React")
INSTALLED_TOGETHER = {"react-dom": ("react", "react-dom")}


def prepare(host: Browser, completion: Completion) -> None:
    for name, major in completion.versions.items():
        _check_version(host, name, major)
    if mount := completion.mount:
        host.realm.world.site = mount.span
        host.realm.note(Assumption.MOUNTED, name=mount.name)
        host.realm.world.site = None
    if completion.element_ids and not (host.puzzle.is_page or host.puzzle.page):
        _add_elements(host.realm, completion.element_ids)
    if completion.globals:
        steps = partial(_define_globals, host, completion.globals)
        host.loop.run_script(Job(host.realm, "script", steps, kind=JobKind.INTERNAL))


def _check_version(host: Browser, name: str, major: int) -> None:
    """Code for another major version would fail in a way that its author never saw."""
    wanted = " ".join(f"{each}@{major}" for each in INSTALLED_TOGETHER.get(name, (name,)))
    try:
        found = host.puzzle.files.find(name, host.puzzle.source, kind="require", is_browser=True)
    except Refusal as refusal:
        if refusal.notice.code is not Problem.PACKAGE_MISSING:
            raise
        found = None
    installed = int(found.library.version.partition(".")[0] or major) if found and found.library else 0
    if not (installed == major or (name == "react-dom" and 0 < installed < major)):
        raise Refusal(Problem.PACKAGE_MISSING, name=wanted)


def _add_elements(realm: Realm, ids: tuple[str, ...]) -> None:
    """They are part of the page as it was loaded, so adding them is no change that could be painted."""
    document = document_of(realm)
    body = document.find("body")
    assert body
    for each in ids:
        element = document.create_element("div")
        element.attributes["id"] = each
        element.parent, element.is_connected = body, True
        body.children.append(element)
    document.element_index = None


def _define_globals(host: Browser, names: dict[str, str]) -> None:
    def require(package: str) -> JSObject:
        exports = host.modules.require(package, host.puzzle.source, None)
        return exports if isinstance(exports, JSObject) else host.realm.new_object()

    for name, package in names.items():
        exports = require(package)
        value: Value = exports if name in WHOLE_PACKAGES else exports.get(name)
        if name == "ReactDOM":  # as a global it has `createRoot` too, which is apart since React 18
            is_split = host.puzzle.files.find("react-dom/client", host.puzzle.source, kind="require", is_browser=True)
            parts = [exports, require("react-dom/client")] if is_split else [exports]
            value = host.realm.new_object({key: part.get(key) for part in parts for key in _names(part)})
        host.window.set(name, value, host.window)


def _names(exports: JSObject) -> list[str]:
    return [key for key in exports.own_keys() if isinstance(key, str)]
