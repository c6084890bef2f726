"""The functions that a page finds on `window`."""

from __future__ import annotations

from typing import TYPE_CHECKING, NoReturn

from whatlogs.engine.core import Blueprint, Realm, Value
from whatlogs.engine.core.conversions import is_callable, to_int32, to_string, to_uint32
from whatlogs.engine.core.values import MISSING, Arguments, Missing
from whatlogs.hosts.browser.api.protocol import Browser, browser_of
from whatlogs.hosts.browser.api.window import this_window
from whatlogs.hosts.web.idl import callback_argument, dictionary, optional, require_arguments
from whatlogs.model.lazy import lazy_module
from whatlogs.model.notices import Problem, Refusal

if TYPE_CHECKING:
    from whatlogs.hosts.browser.api import messaging
else:
    messaging = lazy_module("hosts.browser.api.messaging")

METHODS = Blueprint("globalThis", enumerable=True)


def _host(realm: Realm, this: Value) -> Browser:
    return browser_of(this_window(realm, this).realm)


@METHODS.method("setTimeout", length=1)
def set_timeout(realm: Realm, this: Value, *arguments: Value) -> Value:
    return _start_timer(_host(realm, this), "setTimeout", arguments)


@METHODS.method("setInterval", length=1)
def set_interval(realm: Realm, this: Value, *arguments: Value) -> Value:
    return _start_timer(_host(realm, this), "setInterval", arguments)


def _start_timer(host: Browser, method: str, arguments: Arguments) -> float:
    require_arguments(arguments, 1, "Window", method)
    handler = arguments[0] if is_callable(arguments[0]) else to_string(arguments[0])
    delay = to_int32(arguments[1]) if len(arguments) > 1 else 0
    if handler == "":  # Chromium sets no timer for it
        return 0.0
    return float(host.timers.start(handler, delay, arguments[2:], repeat=method == "setInterval"))


@METHODS.method("clearTimeout", length=0)
@METHODS.method("clearInterval", length=0)
def clear_timer(realm: Realm, this: Value, timer_id: Value) -> None:
    _host(realm, this).timers.clear(to_int32(timer_id))


@METHODS.method("queueMicrotask", length=1)
def queue_microtask(realm: Realm, this: Value, *arguments: Value) -> None:
    host = _host(realm, this)
    host.queue_microtask(callback_argument(arguments, "Window", "queueMicrotask"))


@METHODS.method("requestAnimationFrame", length=1)
def request_animation_frame(realm: Realm, this: Value, *arguments: Value) -> Value:
    host = _host(realm, this)
    return float(host.frames.request_callback(callback_argument(arguments, "Window", "requestAnimationFrame")))


@METHODS.method("cancelAnimationFrame", length=1)
def cancel_animation_frame(realm: Realm, this: Value, *arguments: Value) -> None:
    host = _host(realm, this)
    require_arguments(arguments, 1, "Window", "cancelAnimationFrame")
    host.frames.cancel_callback(to_int32(arguments[0]))


@METHODS.method("requestIdleCallback", length=1)
def request_idle_callback(realm: Realm, this: Value, *arguments: Value) -> Value:
    host = _host(realm, this)
    callback = callback_argument(arguments, "Window", "requestIdleCallback")
    options = dictionary(optional(arguments, 1), "IdleRequestOptions", "Window", "requestIdleCallback")
    return float(host.idle_callbacks.request(callback, to_uint32(options.get("timeout"))))


@METHODS.method("cancelIdleCallback", length=1)
def cancel_idle_callback(realm: Realm, this: Value, *arguments: Value) -> None:
    host = _host(realm, this)
    require_arguments(arguments, 1, "Window", "cancelIdleCallback")
    host.idle_callbacks.cancel(to_int32(arguments[0]))


@METHODS.method("reportError", length=1)
def report_error(realm: Realm, this: Value, *arguments: Value) -> None:
    host = _host(realm, this)
    require_arguments(arguments, 1, "Window", "reportError")
    host.errors.report_exception(arguments[0])


@METHODS.method("alert")
def alert(realm: Realm, this: Value, message: Value | Missing = MISSING) -> None:
    this_window(realm, this)
    values = () if message is MISSING else (message,)
    realm.output.write("".join(map(to_string, values)) + "\n", values)


@METHODS.method("confirm", length=0)
def confirm(realm: Realm, this: Value) -> NoReturn:
    raise Refusal(Problem.UNKNOWN_VALUE, what="confirm()")


@METHODS.method("prompt", length=0)
def prompt(realm: Realm, this: Value) -> NoReturn:
    raise Refusal(Problem.UNKNOWN_VALUE, what="prompt()")


@METHODS.method("postMessage", length=1)
def post_message(realm: Realm, this: Value, *arguments: Value) -> None:
    this_window(realm, this)
    messaging.post_to_window(realm, arguments)
