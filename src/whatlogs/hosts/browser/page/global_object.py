"""Every global of a page, apart from the language's own."""

from __future__ import annotations

from functools import cache
from operator import methodcaller

from whatlogs.engine.core import Blueprint
from whatlogs.hosts import web
from whatlogs.hosts.browser import dom
from whatlogs.hosts.browser.api.window_attributes import ATTRIBUTES, event_handlers
from whatlogs.hosts.browser.api.window_methods import METHODS
from whatlogs.hosts.console import console_blueprint
from whatlogs.hosts.names import enumerable_names
from whatlogs.model.profile import Runtime

# Each name's place: see `hosts.catalogue`.
GLOBALS = {
    **web.GLOBALS,
    "AudioWorkletNode": "browser.workers.audio.AUDIO_WORKLET_NODE",
    "Blob": "browser.workers.blobs.BLOB",
    "OfflineAudioContext": "browser.workers.audio.OFFLINE_AUDIO_CONTEXT",
    "Worker": "browser.workers.worker.WORKER",
    "BroadcastChannel": "browser.api.messaging.BROADCAST_CHANNEL",
    "ErrorEvent": "browser.api.error_events.ERROR_EVENT",
    "HashChangeEvent": "browser.api.history.HASH_CHANGE_EVENT",
    "Headers": "web.headers.HEADERS",
    "History": "browser.api.history.HISTORY",
    "IdleDeadline": "browser.api.idle.IDLE_DEADLINE",
    "Location": "browser.api.environment.LOCATION",
    "MessageChannel": "browser.api.messaging.MESSAGE_CHANNEL",
    "MessageEvent": "web.ports.MESSAGE_EVENT",
    "MessagePort": "browser.api.messaging.MESSAGE_PORT",
    "Navigator": "browser.api.environment.NAVIGATOR",
    "Performance": "browser.api.performance.PERFORMANCE",
    "PopStateEvent": "browser.api.history.POP_STATE_EVENT",
    "ProgressEvent": "browser.api.xhr.PROGRESS_EVENT",
    "PromiseRejectionEvent": "browser.api.error_events.PROMISE_REJECTION_EVENT",
    "Response": "web.fetch.RESPONSE",
    "Scheduler": "browser.api.scheduling.SCHEDULER",
    "Storage": "browser.api.storage.STORAGE",
    "TaskController": "browser.api.task_signals.TASK_CONTROLLER",
    "TaskPriorityChangeEvent": "browser.api.task_signals.PRIORITY_CHANGE_EVENT",
    "TaskSignal": "browser.api.task_signals.TASK_SIGNAL",
    "Window": "browser.api.window.WINDOW",
    "XMLHttpRequest": "browser.api.xhr.XHR",
    "fetch": "web.fetch.FETCH",
}


@cache
def global_object(runtime: Runtime) -> Blueprint:
    window = Blueprint("globalThis", enumerable=True)
    for name in GLOBALS:
        window.link(name, name)
    for name in dom.NAMES:
        window.lazy(name, methodcaller("intrinsic", name))
    window.link("console", console_blueprint(runtime))
    window.include(ATTRIBUTES, event_handlers(enumerable_names(runtime, "globalThis")), METHODS)
    return window
