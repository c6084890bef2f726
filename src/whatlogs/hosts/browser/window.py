"""The global object: https://html.spec.whatwg.org/multipage/nav-history-apis.html#the-window-object"""

from __future__ import annotations

from typing import TYPE_CHECKING

from whatlogs.hosts import web
from whatlogs.hosts.console import console_blueprint
from whatlogs.hosts.web.idl import failure, require_arguments
from whatlogs.hosts.web.targets import EventTarget, declare_event_handlers
from whatlogs.results import Runtime
from whatlogs.rules.language import LanguageRule
from whatlogs.runtime.blueprints import Blueprint
from whatlogs.runtime.conversions import is_callable, is_nullish, to_int32, to_string
from whatlogs.runtime.errors import type_error
from whatlogs.runtime.jobs import Job
from whatlogs.runtime.properties import DataProperty
from whatlogs.runtime.realm import Realm
from whatlogs.runtime.values import MISSING, Arguments, Missing, Value

if TYPE_CHECKING:
    from whatlogs.hosts.browser.host import BrowserHost

INTERFACES = web.INTERFACES | {
    "ErrorEvent": "browser.error_events.ERROR_EVENT",
    "Performance": "browser.interfaces.PERFORMANCE",
    "PromiseRejectionEvent": "browser.error_events.PROMISE_REJECTION_EVENT",
    "Window": "browser.interfaces.WINDOW",
}


class Window(EventTarget):
    name = ""

    def __init__(self, host: BrowserHost) -> None:
        super().__init__(host.realm.intrinsic("Window.prototype"))
        self.host = host


def _window(realm: Realm, this: Value) -> Window:
    window = realm.global_object if is_nullish(this) else this
    if not isinstance(window, Window):
        raise type_error("Illegal invocation")
    return window


GLOBALS = Blueprint("globalThis", enumerable=True)
for _name in INTERFACES:
    GLOBALS.link(_name, _name)
for _name in ("window", "top"):
    GLOBALS.members[_name] = lambda realm, window: DataProperty(window, False, enumerable=True, configurable=False)
for _name in ("self", "parent", "frames"):
    GLOBALS.members[_name] = lambda realm, window: window
GLOBALS.value("length", 0.0)
GLOBALS.link("console", console_blueprint(Runtime.BROWSER))
GLOBALS.lazy("performance", lambda realm: EventTarget(realm.intrinsic("Performance.prototype")))
declare_event_handlers(GLOBALS, Window, "error", "unhandledrejection", "rejectionhandled")


@GLOBALS.getter("name")
def get_name(realm: Realm, this: Value) -> Value:
    return _window(realm, this).name


@GLOBALS.setter("name")
def set_name(realm: Realm, this: Value, name: Value) -> None:
    _window(realm, this).name = to_string(name)


@GLOBALS.method("setTimeout", length=1)
def set_timeout(realm: Realm, this: Value, *arguments: Value) -> Value:
    return _start_timer(_window(realm, this), "setTimeout", arguments)


@GLOBALS.method("setInterval", length=1)
def set_interval(realm: Realm, this: Value, *arguments: Value) -> Value:
    return _start_timer(_window(realm, this), "setInterval", arguments)


def _start_timer(window: Window, method: str, arguments: Arguments) -> float:
    require_arguments(arguments, 1, "Window", method)
    handler = arguments[0] if is_callable(arguments[0]) else to_string(arguments[0])
    delay = to_int32(arguments[1]) if len(arguments) > 1 else 0
    if handler == "":  # Chromium sets no timer for it
        return 0.0
    return float(window.host.timers.start(handler, delay, arguments[2:], repeat=method == "setInterval"))


@GLOBALS.method("clearTimeout", length=0)
@GLOBALS.method("clearInterval", length=0)
def clear_timer(realm: Realm, this: Value, timer_id: Value) -> None:
    _window(realm, this).host.timers.clear(to_int32(timer_id))


@GLOBALS.method("queueMicrotask", length=1)
def queue_microtask(realm: Realm, this: Value, *arguments: Value) -> None:
    host = _window(realm, this).host
    require_arguments(arguments, 1, "Window", "queueMicrotask")
    callback = arguments[0]
    if not is_callable(callback):
        raise type_error(failure("Window", "queueMicrotask", "parameter 1 is not of type 'Function'."))
    job = Job(realm, "queueMicrotask", lambda: callback.call(None, ()), callback)
    host.microtasks.push(job, LanguageRule.ONE_MICROTASK_QUEUE)


@GLOBALS.method("reportError", length=1)
def report_error(realm: Realm, this: Value, *arguments: Value) -> None:
    host = _window(realm, this).host
    require_arguments(arguments, 1, "Window", "reportError")
    host.errors.report_exception(arguments[0])


@GLOBALS.method("alert")
def alert(realm: Realm, this: Value, message: Value | Missing = MISSING) -> None:
    _window(realm, this)
    realm.output.write(("" if message is MISSING else to_string(message)) + "\n")
