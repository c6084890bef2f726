"""TaskController and TaskSignal: https://wicg.github.io/scheduling-apis/#sec-controlling-tasks"""

from __future__ import annotations

from collections.abc import Callable

from whatlogs.engine.core import JSObject, Realm, Throw, Value
from whatlogs.engine.core.conversions import to_string
from whatlogs.engine.core.errors import type_error
from whatlogs.engine.core.operations import get_prototype_from_constructor
from whatlogs.engine.core.properties import UnmodelledProperty
from whatlogs.hosts.browser.loop.tasks import Priority
from whatlogs.hosts.web.abort import ABORT_CONTROLLER, ABORT_SIGNAL, AbortController, AbortSignal
from whatlogs.hosts.web.dispatch import dispatch
from whatlogs.hosts.web.dom_exception import new_dom_exception
from whatlogs.hosts.web.event import EVENT, Event, declare_event_class
from whatlogs.hosts.web.idl import attribute, constructor, dictionary, failure, interface, receiver
from whatlogs.hosts.web.targets import declare_event_handlers

PRIORITIES = {
    "user-blocking": Priority.USER_BLOCKING,
    "user-visible": Priority.NORMAL,
    "background": Priority.BACKGROUND,
}
DEFAULT_PRIORITY = "user-visible"


def to_priority(value: Value, interface_name: str, method: str | None, dictionary_name: str = "") -> str:
    name = to_string(value)
    if name not in PRIORITIES:
        member = f"Failed to read the 'priority' property from '{dictionary_name}': " if dictionary_name else ""
        cause = f"{member}The provided value '{name}' is not a valid enum value of type TaskPriority."
        raise type_error(failure(interface_name, method, cause))
    return name


class TaskPriorityChangeEvent(Event):
    pass


class TaskSignal(AbortSignal):
    _changing = False

    def __init__(self, realm: Realm, priority: str) -> None:
        super().__init__(realm)
        self.prototype = realm.intrinsic(TASK_SIGNAL.prototype)
        self.priority: str = priority
        self.priority_change_algorithms: list[Callable[[], object]] = []

    def signal_priority_change(self, priority: str) -> None:
        realm = self.realm
        if self._changing:
            cause = "Cannot change priority when a prioritychange event is in progress."
            raise Throw(new_dom_exception(realm, "NotAllowedError", failure("TaskController", "setPriority", cause)))
        if priority == self.priority:
            return
        event = TaskPriorityChangeEvent(realm, realm.intrinsic(PRIORITY_CHANGE_EVENT.prototype), "prioritychange")
        event.fields["previousPriority"], self.priority, self._changing = self.priority, priority, True
        realm.spend(len(self.priority_change_algorithms))
        for algorithm in self.priority_change_algorithms:
            algorithm()
        dispatch(realm, event, self)
        self._changing = False


PRIORITY_CHANGE_EVENT = interface("TaskPriorityChangeEvent", extends=EVENT)
declare_event_class(
    PRIORITY_CHANGE_EVENT,
    TaskPriorityChangeEvent,
    previousPriority=lambda value: to_priority(value, "TaskPriorityChangeEvent", None),
)

TASK_SIGNAL = interface("TaskSignal", extends=ABORT_SIGNAL)
TASK_SIGNAL.members["any"] = lambda realm, _: UnmodelledProperty("TaskSignal.any")  # AbortSignal's is no stand-in
attribute(TASK_SIGNAL, TaskSignal, "priority", lambda signal: signal.priority)
declare_event_handlers(TASK_SIGNAL.prototype, TaskSignal, "prioritychange")

TASK_CONTROLLER = interface("TaskController", extends=ABORT_CONTROLLER)


@constructor(TASK_CONTROLLER, length=0)
def construct(realm: Realm, new_target: JSObject, init: Value) -> Value:
    given = dictionary(init, "TaskControllerInit", "TaskController", None).get("priority")
    priority = DEFAULT_PRIORITY if given is None else to_priority(given, "TaskController", None, "TaskControllerInit")
    prototype = get_prototype_from_constructor(realm, new_target, TASK_CONTROLLER.prototype)
    return AbortController(prototype, TaskSignal(realm, priority))


@TASK_CONTROLLER.prototype.method("setPriority")
def set_priority(realm: Realm, this: Value, priority: Value) -> None:
    signal = receiver(receiver(this, AbortController).signal, TaskSignal)
    signal.signal_priority_change(to_priority(priority, "TaskController", "setPriority"))
