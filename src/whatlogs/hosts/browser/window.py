"""The global object: https://html.spec.whatwg.org/multipage/nav-history-apis.html#the-window-object"""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, NoReturn

from whatlogs.hosts import web
from whatlogs.hosts.browser import dom
from whatlogs.hosts.console import console_blueprint
from whatlogs.hosts.web.idl import callback_argument, dictionary, optional, require_arguments
from whatlogs.hosts.web.targets import EventTarget, Listener, declare_event_handlers
from whatlogs.notices import Problem, Refusal, not_modelled
from whatlogs.results import Runtime
from whatlogs.rules.language import LanguageRule
from whatlogs.runtime.blueprints import Blueprint
from whatlogs.runtime.conversions import is_callable, is_nullish, to_int32, to_string, to_uint32
from whatlogs.runtime.errors import type_error
from whatlogs.runtime.jobs import Job
from whatlogs.runtime.objects import ExoticObject, JSObject
from whatlogs.runtime.properties import DataProperty, Property
from whatlogs.runtime.realm import Realm
from whatlogs.runtime.values import MISSING, Arguments, Key, Missing, Value

if TYPE_CHECKING:
    from whatlogs.hosts.browser.host import BrowserHost

INTERFACES = {
    **web.INTERFACES,
    **web.FETCH_GLOBALS,
    **web.FUNCTIONS,
    "BroadcastChannel": "browser.broadcast.BROADCAST_CHANNEL",
    "ErrorEvent": "browser.error_events.ERROR_EVENT",
    "IdleDeadline": "browser.idle.IDLE_DEADLINE",
    "Location": "browser.environment.LOCATION",
    "MessageChannel": "browser.messaging.MESSAGE_CHANNEL",
    "MessageEvent": "browser.messaging.MESSAGE_EVENT",
    "MessagePort": "browser.messaging.MESSAGE_PORT",
    "Navigator": "browser.environment.NAVIGATOR",
    "Performance": "browser.interfaces.PERFORMANCE",
    "ProgressEvent": "browser.xhr.PROGRESS_EVENT",
    "PromiseRejectionEvent": "browser.error_events.PROMISE_REJECTION_EVENT",
    "Scheduler": "browser.scheduling.SCHEDULER",
    "Storage": "browser.storage.STORAGE",
    "TaskController": "browser.task_signals.TASK_CONTROLLER",
    "TaskPriorityChangeEvent": "browser.task_signals.PRIORITY_CHANGE_EVENT",
    "TaskSignal": "browser.task_signals.TASK_SIGNAL",
    "Window": "browser.interfaces.WINDOW",
    "XMLHttpRequest": "browser.xhr.XHR",
}


class NamedProperties(ExoticObject):
    """https://html.spec.whatwg.org/multipage/nav-history-apis.html#named-access-on-the-window-object"""

    def __init__(self, prototype: JSObject | None, find: Callable[[str], Value]) -> None:
        super().__init__(prototype)
        self._find = find

    def get_own_property(self, key: Key) -> Property | None:
        if not isinstance(key, str) or (self.prototype and self.prototype.has_property(key)):
            return None
        found = self._find(key)
        return None if found is None else DataProperty(found)


class Window(EventTarget):
    name = ""

    def __init__(self, host: BrowserHost) -> None:
        super().__init__(host.realm.intrinsic("Window.prototype"))
        self.host = host

    def trace_name(self) -> str:
        return "window"

    def add_listener(self, listener: Listener) -> None:
        super().add_listener(listener)
        if listener.type == "click":
            from whatlogs.hosts.browser.dom import api  # noqa: F401
            from whatlogs.hosts.browser.dom.document import document_of

            document_of(self.host.realm).click_listeners.setdefault(self, self.host.realm.site)

    def expose_named_objects(self, find: Callable[[str], Value]) -> None:
        """`find` is asked for any name that the window lacks, and gives None if nothing has it."""
        prototype = self.host.realm.intrinsic("Window.prototype")
        prototype.prototype = NamedProperties(prototype.prototype, find)


def _window(realm: Realm, this: Value) -> Window:
    window = realm.global_object if is_nullish(this) else this
    if not isinstance(window, Window):
        raise type_error("Illegal invocation")
    return window


def _new_scheduler(realm: Realm) -> Value:
    from whatlogs.hosts.browser.scheduling import Scheduler

    return Scheduler(realm)


def _new_storage(name: str, realm: Realm) -> Value:
    from whatlogs.hosts.browser.storage import Storage

    return Storage(realm, name)


GLOBALS = Blueprint("globalThis", enumerable=True)
for _name in INTERFACES:
    GLOBALS.link(_name, _name)
for _name, _make in dom.GLOBALS.items():
    GLOBALS.lazy(_name, _make)
for _name in ("window", "top"):
    GLOBALS.members[_name] = lambda realm, window: DataProperty(window, False, enumerable=True, configurable=False)
for _name in ("self", "parent", "frames"):
    GLOBALS.members[_name] = lambda realm, window: window
GLOBALS.value("length", 0.0)
GLOBALS.link("console", console_blueprint(Runtime.BROWSER))
GLOBALS.lazy("performance", lambda realm: EventTarget(realm.intrinsic("Performance.prototype")))
GLOBALS.lazy("navigator", lambda realm: JSObject(realm.intrinsic("Navigator.prototype")))
GLOBALS.lazy("scheduler", _new_scheduler)
for _name in ("localStorage", "sessionStorage"):
    GLOBALS.lazy(_name, partial(_new_storage, _name))
declare_event_handlers(GLOBALS, Window, "error", "unhandledrejection", "rejectionhandled", "message", "load")
declare_event_handlers(GLOBALS, Window, "click", "mousedown", "mouseup", "pointerdown", "pointerup", "pageshow")


@GLOBALS.getter("event")
def get_event(realm: Realm, this: Value) -> Value:
    return _window(realm, this).host.current_event


@GLOBALS.setter("event")
def replace_event(realm: Realm, this: Value, value: Value) -> None:
    _window(realm, this).slots["event"] = value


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
    callback = callback_argument(arguments, "Window", "queueMicrotask")
    job = Job(realm, "queueMicrotask", lambda: callback.call(None, ()), callback)
    host.microtasks.push(job, LanguageRule.ONE_MICROTASK_QUEUE)


@GLOBALS.method("requestAnimationFrame", length=1)
def request_animation_frame(realm: Realm, this: Value, *arguments: Value) -> Value:
    host = _window(realm, this).host
    return float(host.frames.request_callback(callback_argument(arguments, "Window", "requestAnimationFrame")))


@GLOBALS.method("cancelAnimationFrame", length=1)
def cancel_animation_frame(realm: Realm, this: Value, *arguments: Value) -> None:
    host = _window(realm, this).host
    require_arguments(arguments, 1, "Window", "cancelAnimationFrame")
    host.frames.cancel_callback(to_int32(arguments[0]))


@GLOBALS.method("requestIdleCallback", length=1)
def request_idle_callback(realm: Realm, this: Value, *arguments: Value) -> Value:
    host = _window(realm, this).host
    callback = callback_argument(arguments, "Window", "requestIdleCallback")
    options = dictionary(optional(arguments, 1), "IdleRequestOptions", "Window", "requestIdleCallback")
    return float(host.idle_callbacks.request(callback, to_uint32(options.get("timeout"))))


@GLOBALS.method("cancelIdleCallback", length=1)
def cancel_idle_callback(realm: Realm, this: Value, *arguments: Value) -> None:
    host = _window(realm, this).host
    require_arguments(arguments, 1, "Window", "cancelIdleCallback")
    host.idle_callbacks.cancel(to_int32(arguments[0]))


@GLOBALS.method("reportError", length=1)
def report_error(realm: Realm, this: Value, *arguments: Value) -> None:
    host = _window(realm, this).host
    require_arguments(arguments, 1, "Window", "reportError")
    host.errors.report_exception(arguments[0])


@GLOBALS.method("alert")
def alert(realm: Realm, this: Value, message: Value | Missing = MISSING) -> None:
    _window(realm, this)
    realm.output.write(("" if message is MISSING else to_string(message)) + "\n")


@GLOBALS.method("confirm", length=0)
def confirm(realm: Realm, this: Value) -> NoReturn:
    raise Refusal(Problem.UNKNOWN_VALUE, what="confirm()")


@GLOBALS.method("prompt", length=0)
def prompt(realm: Realm, this: Value) -> NoReturn:
    raise Refusal(Problem.UNKNOWN_VALUE, what="prompt()")


@GLOBALS.method("postMessage", length=1)
def post_message(realm: Realm, this: Value, *arguments: Value) -> None:
    from whatlogs.hosts.browser.messaging import post_to_window

    _window(realm, this)
    post_to_window(realm, arguments)


@GLOBALS.getter("location")
def get_location(realm: Realm, this: Value) -> Value:
    from whatlogs.hosts.browser.environment import THE_LOCATION

    return realm.intrinsic(THE_LOCATION)


@GLOBALS.setter("location")
def set_location(realm: Realm, this: Value, url: Value) -> NoReturn:
    raise not_modelled("location")
