"""Every global of a page, apart from the language's own."""

from __future__ import annotations

from functools import partial

from whatlogs.engine.core.blueprints import Blueprint
from whatlogs.hosts import web
from whatlogs.hosts.browser import dom
from whatlogs.hosts.browser.window_attributes import ATTRIBUTES
from whatlogs.hosts.browser.window_methods import METHODS
from whatlogs.hosts.console import console_blueprint
from whatlogs.runtimes import BROWSER

# Each name's place: see `hosts.catalogue`.
GLOBALS = {
    **web.GLOBALS,
    "BroadcastChannel": "browser.broadcast.BROADCAST_CHANNEL",
    "ErrorEvent": "browser.error_events.ERROR_EVENT",
    "Headers": "web.headers.HEADERS",
    "IdleDeadline": "browser.idle.IDLE_DEADLINE",
    "Location": "browser.environment.LOCATION",
    "MessageChannel": "browser.messaging.MESSAGE_CHANNEL",
    "MessageEvent": "browser.messaging.MESSAGE_EVENT",
    "MessagePort": "browser.messaging.MESSAGE_PORT",
    "Navigator": "browser.environment.NAVIGATOR",
    "Performance": "browser.performance.PERFORMANCE",
    "ProgressEvent": "browser.xhr.PROGRESS_EVENT",
    "PromiseRejectionEvent": "browser.error_events.PROMISE_REJECTION_EVENT",
    "Response": "web.fetch.RESPONSE",
    "Scheduler": "browser.scheduling.SCHEDULER",
    "Storage": "browser.storage.STORAGE",
    "TaskController": "browser.task_signals.TASK_CONTROLLER",
    "TaskPriorityChangeEvent": "browser.task_signals.PRIORITY_CHANGE_EVENT",
    "TaskSignal": "browser.task_signals.TASK_SIGNAL",
    "Window": "browser.window.WINDOW",
    "XMLHttpRequest": "browser.xhr.XHR",
    "fetch": "web.fetch.FETCH",
}


GLOBAL_OBJECT = Blueprint("globalThis", enumerable=True)
for _name in GLOBALS:
    GLOBAL_OBJECT.link(_name, _name)
for _name in dom.NAMES:
    GLOBAL_OBJECT.lazy(_name, partial(dom.make_global, _name))
GLOBAL_OBJECT.link("console", console_blueprint(BROWSER))
GLOBAL_OBJECT.include(ATTRIBUTES, METHODS)
