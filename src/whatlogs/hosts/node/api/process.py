"""The `process` object: https://nodejs.org/api/process.html"""

from __future__ import annotations

import math

from whatlogs.engine.builtins.clock_readings import elapsed
from whatlogs.engine.core import Blueprint, JSObject, Realm, Value
from whatlogs.engine.core.blueprints import FunctionBlueprint
from whatlogs.engine.core.conversions import is_nullish, to_int32, to_length, to_number, to_string
from whatlogs.engine.core.functions import NativeFunction
from whatlogs.engine.core.operations import get_v
from whatlogs.engine.core.properties import AccessorProperty, Property
from whatlogs.engine.core.values import MISSING, Key, Missing
from whatlogs.hosts.node.api.arguments import require_callback, require_integer
from whatlogs.hosts.node.api.context import node_host
from whatlogs.hosts.node.api.events.emitter import EMITTER
from whatlogs.hosts.node.api.events.listeners import HostEmitter, listeners_of
from whatlogs.hosts.node.api.machine import (
    declare_example,
    declare_fact,
    declare_fact_method,
    example,
    own_path,
    read_machine,
)
from whatlogs.hosts.node.api.standard_streams import STDERR, STDOUT
from whatlogs.hosts.node.loop.lifecycle import ProcessObject
from whatlogs.model.notices import Assumption, not_modelled

UNMODELLED_EVENTS = ("warning", "multipleResolves")
MEMORY_USAGE = {"rss": 4e7, "heapTotal": 6e6, "heapUsed": 4e6, "external": 1e6}  # bytes
RESOURCES = (
    "userCPUTime systemCPUTime maxRSS sharedMemorySize unsharedDataSize unsharedStackSize minorPageFault majorPageFault"
    " swappedOut fsRead fsWrite ipcSent ipcReceived signalsCount voluntaryContextSwitches involuntaryContextSwitches"
)


class Process(HostEmitter, ProcessObject):
    def has_listener(self, realm: Realm, name: str) -> bool:
        return bool(listeners_of(realm, self, name))

    def listener_added(self, name: Key) -> None:
        if name in UNMODELLED_EVENTS:
            raise not_modelled(f"process.on('{name}')")


class Environment(JSObject):
    """`process.env`, whose values are strings. It starts empty, which no real one is."""

    def __init__(self, realm: Realm) -> None:
        super().__init__(realm.object_prototype)
        self._realm = realm

    def get(self, key: Key, receiver: Value | Missing = MISSING) -> Value:
        self._note_if_unset(key)
        return super().get(key, receiver)

    def has_property(self, key: Key) -> bool:
        self._note_if_unset(key)
        return super().has_property(key)

    def get_own_property(self, key: Key) -> Property | None:
        self._note_if_unset(key)
        return super().get_own_property(key)

    def set(self, key: Key, value: Value, receiver: Value) -> bool:
        self.slots[key] = to_string(value)
        return True

    def _note_if_unset(self, key: Key) -> None:
        if isinstance(key, str) and key not in self.slots and not self._realm.object_prototype.has_property(key):
            self._realm.note(Assumption.VARIES, what=f"process.env.{key}")

    def own_keys(self) -> list[Key]:
        self._realm.note(Assumption.VARIES, what="process.env")
        return super().own_keys()


def _allocate(realm: Realm, parent: JSObject | None) -> JSObject:
    process = node_host(realm).lifecycle.process = Process(parent)
    return process


def _environment(realm: Realm) -> Value:
    environment = node_host(realm).environment = Environment(realm)
    return environment


def _exit_code(realm: Realm, process: JSObject) -> AccessorProperty | None:
    if not node_host(realm).version.checks_exit_code:
        return None
    code: Value = None

    def assign(realm: Realm, this: Value, given: Value) -> None:
        nonlocal code
        if not (isinstance(given, float) and given.is_integer()):
            node_host(realm).version.refuse_unmodelled("process.exitCode")
        code = None if is_nullish(given) else float(to_int32(_require_exit_code(realm, given)))

    getter, setter = NativeFunction(realm, lambda realm, this: code, "get"), NativeFunction(realm, assign, "set")
    return AccessorProperty(getter, setter, enumerable=True, configurable=False)


def _require_exit_code(realm: Realm, given: Value) -> float:
    is_numeral = isinstance(given, str) and given and not math.isnan(to_number(given))
    code = require_integer(realm, to_number(given) if is_numeral else given, "code")
    if abs(code) >= 2**53:
        raise not_modelled("process.exitCode = 2 ** 53")
    return code


def _argv(realm: Realm) -> Value:
    machine = read_machine(realm, "process.argv")
    return realm.new_array([machine.executable, own_path(realm, machine)])


def _version(realm: Realm, expression: str) -> str:
    minor = read_machine(realm, expression).minor_version
    return f"{node_host(realm).version.major}.{minor}.{minor % 2}"


VERSIONS = Blueprint("process.versions", enumerable=True)
VERSIONS.lazy("node", lambda realm: _version(realm, "process.versions.node"))

PROCESS = Blueprint("process", parent=EMITTER.prototype, enumerable=True, allocate=_allocate)
PROCESS.tag("process")
PROCESS.members["exitCode"] = _exit_code
PROCESS.lazy("stdout", lambda realm: realm.intrinsic(STDOUT))
PROCESS.lazy("stderr", lambda realm: realm.intrinsic(STDERR))
declare_fact(PROCESS, "platform", lambda machine: machine.platform)
declare_fact(PROCESS, "arch", lambda machine: machine.arch)
declare_fact(PROCESS, "execPath", lambda machine: machine.executable)
PROCESS.lazy("version", lambda realm: "v" + _version(realm, "process.version"))
PROCESS.lazy("versions", lambda realm: realm.intrinsic(VERSIONS))
PROCESS.lazy("argv", _argv)
PROCESS.lazy("env", _environment)
declare_fact(PROCESS, "pid", lambda machine: float(machine.pid))
declare_fact_method(PROCESS, "cwd", lambda machine: machine.folder)
PROCESS.method("uptime")(lambda realm, this: _nanoseconds(realm) / 1e9)


def _memory_usage(realm: Realm) -> Value:
    newer = {} if node_host(realm).version.legacy_handles else {"arrayBuffers": 1e4}
    return realm.new_object(MEMORY_USAGE | newer)


MEMORY = FunctionBlueprint("process.memoryUsage", example("process.memoryUsage()", _memory_usage))
MEMORY.method("rss")(example("process.memoryUsage.rss()", lambda realm: MEMORY_USAGE["rss"]))
PROCESS.lazy("memoryUsage", lambda realm: realm.intrinsic(MEMORY))
declare_example(PROCESS, "cpuUsage", lambda realm: realm.new_object({"user": 3e4, "system": 1e4}))
declare_example(PROCESS, "resourceUsage", lambda realm: realm.new_object(dict.fromkeys(RESOURCES.split(), 0.0)))


@PROCESS.method("exit", 1)
def exit_process(realm: Realm, this: Value, *arguments: Value) -> None:
    node_host(realm).lifecycle.exit_now(arguments)


def _nanoseconds(realm: Realm) -> int:
    return round(elapsed(realm) * 1e6)


def hrtime(realm: Realm, this: Value, since: Value) -> Value:
    now = _nanoseconds(realm)
    if since is not None:
        if not isinstance(since, JSObject) or not since.is_array() or since.get("length") != 2:
            raise not_modelled("process.hrtime(invalid)")
        now -= to_length(get_v(realm, since, "0")) * 10**9 + to_length(get_v(realm, since, "1"))
    return realm.new_array(map(float, divmod(now, 10**9)))


HRTIME = FunctionBlueprint("process.hrtime", hrtime)
HRTIME.method("bigint")(lambda realm, this: _nanoseconds(realm))
PROCESS.lazy("hrtime", lambda realm: realm.intrinsic(HRTIME))


@PROCESS.method("nextTick")
def next_tick(realm: Realm, this: Value, callback: Value, *arguments: Value) -> None:
    function = require_callback(realm, callback)
    node_host(realm).drain.next_tick("process.nextTick", lambda: function.call(None, arguments), function)
