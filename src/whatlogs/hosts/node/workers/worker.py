"""The `Worker` object: https://nodejs.org/api/worker_threads.html#class-worker"""

from __future__ import annotations

import posixpath
from functools import partial

from whatlogs.engine.core import ClassBlueprint, JSObject, Promise, Realm, Value
from whatlogs.engine.core.conversions import is_nullish, to_boolean
from whatlogs.engine.core.functions import NativeFunction
from whatlogs.engine.core.operations import enumerable_own_keys, get_prototype_from_constructor, invoke, to_object
from whatlogs.engine.core.properties import UnmodelledProperty
from whatlogs.engine.core.thread_races import StartUp
from whatlogs.engine.core.threads import threads_of
from whatlogs.engine.core.values import Key
from whatlogs.events import JobKind
from whatlogs.hosts.node.api.context import node_host
from whatlogs.hosts.node.api.events.emitter import EMITTER
from whatlogs.hosts.node.api.events.listeners import HostEmitter, listeners_of, reset_listeners
from whatlogs.hosts.node.api.machine import own_path, this_machine
from whatlogs.hosts.node.api.worker_threads import ThreadFacts
from whatlogs.hosts.node.loop.ports import Port
from whatlogs.hosts.node.workers.thread import ForwardedOutput, InternalPort, WorkerHost
from whatlogs.hosts.puzzle import Puzzle
from whatlogs.hosts.web.idl import receiver
from whatlogs.hosts.web.ports import MessageEvent, serialize
from whatlogs.hosts.web.url import Url
from whatlogs.hosts.web.worker_scripts import source_of_text, worker_puzzle
from whatlogs.model.notices import not_modelled
from whatlogs.model.source import Source
from whatlogs.model.utf16 import to_text

START_UP = StartUp(fastest=8, usual=22, slowest=70)
OPTIONS = {"eval", "workerData", "transferList", "name", "type"}  # Node ignores `type`
UNMODELLED = (
    "stdin stdout stderr resourceLimits performance threadName getHeapSnapshot getHeapStatistics cpuUsage"
    " startCpuProfile startHeapProfile"
)

# The recorded names of plain "Worker" are those of `cluster.Worker`.
WORKER = ClassBlueprint("worker_threads.Worker", extends=EMITTER)
WORKER.value("name", "Worker", writable=False)


class PublicPort(Port):
    """The end of `parentPort`'s channel that is inside the `Worker` object."""

    job_name = "worker.on('message')"
    started = True
    worker: Worker

    def deliver(self, event: MessageEvent) -> None:
        was_heard = self._is_heard()
        invoke(self.realm, self.worker, "emit", "message", event.fields["data"])
        if was_heard and not self._is_heard() and not self.worker.is_ending:
            self.started = self.referenced = False  # until there is a listener again

    def _is_heard(self) -> bool:
        return bool(listeners_of(self.realm, self.worker, "message"))


class Worker(HostEmitter):
    is_ending = has_exited = False

    def __init__(self, realm: Realm, prototype: JSObject, name: str, puzzle: Puzzle) -> None:
        super().__init__(prototype)
        reset_listeners(self)
        self.realm = realm
        self.threads = threads = threads_of(realm)
        self.host = host = threads.spawn(name, lambda: WorkerHost(puzzle, realm.world))
        ports = node_host(realm).ports
        ports.thread, host.ports.thread = threads.of(realm), threads.of(host.realm)
        # In the order in which the loop asks them.
        self.internal, self.public = InternalPort(realm, ports), PublicPort(realm, ports)
        self.handle = InternalPort(realm, ports)
        inside, parent_port = InternalPort(host.realm, host.ports), Port(host.realm, host.ports)
        inside.entangle(self.internal)
        parent_port.entangle(self.public)
        self.handle.entangle(self.handle)
        self.handle.referenced, self.public.worker, host.owner = True, self, self
        host.realm.output = host.output = ForwardedOutput(inside, self.internal)
        facts = host.state(ThreadFacts).values
        facts.update(isMainThread=False, parentPort=parent_port, threadId=float(host.realm.agent.id))

    def listener_added(self, name: Key) -> None:
        if name == "message" and len(listeners_of(self.realm, self, name)) == 1:
            self.public.started = self.public.referenced = True

    def announce(self, event: str, *arguments: Value) -> None:
        emit = partial(invoke, self.realm, self, "emit", event, *arguments)
        self.internal.run(f"worker.on('{event}')", emit, JobKind.EVENT)

    def announce_exit(self, code: int, delay: float = 0) -> None:
        self.threads.send(self.realm, self._drain_ports, delay=delay)
        self.handle.run("worker.on('exit')", lambda: self._exit(code), JobKind.EVENT, delay)

    def terminate(self) -> None:
        has_started = self.threads.has_started(self.host.realm)
        self.threads.stop(self.host.realm)
        self.host.close_ports()
        self.handle.referenced = True
        self.announce_exit(int(has_started), self.threads.stopping_time())

    def _drain_ports(self) -> None:
        """Before `exit`, Node delivers what is left: first the messages, then the output and the error."""
        self.is_ending = self.public.started = True
        ports = node_host(self.realm).ports.open
        for port in (self.internal, self.handle):
            if port in ports:
                ports[port] = ports.pop(port)

    def _exit(self, code: int) -> None:
        if not self.has_exited:
            self.has_exited = True
            for port in (self.internal, self.public, self.handle):
                port.closed = True
                node_host(self.realm).ports.open.pop(port, None)
            invoke(self.realm, self, "emit", "exit", float(code))


def _find_script(realm: Realm, script: Value, *, is_code: bool) -> tuple[str, Puzzle]:
    """What the trace calls the worker, and what it runs."""
    puzzle = node_host(realm).puzzle
    text = script.record.href if isinstance(script, Url) else to_text(script) if isinstance(script, str) else None
    if text is None or (isinstance(script, str) and not is_code and not text.startswith(("/", "./", "../"))):
        raise not_modelled("new Worker(invalid)")
    files, folder = puzzle.files, this_machine(realm).folder
    if is_code:
        source, name = source_of_text(text, "[worker eval]"), "Worker"
    else:
        if text.removeprefix("file://") == own_path(realm, this_machine(realm)):
            found: Source | None = puzzle.source
        else:  # a relative path is from the working folder
            path = text if text.startswith(("/", "file:")) else posixpath.join(folder, text)
            found = files.find(path, puzzle.source, kind="url", is_browser=False, folder=folder)
        if found is None:
            raise not_modelled(f"new Worker('{text}')")
        source, name = found, "Worker" if found is puzzle.source else f"Worker('{files.name_of(found)}')"
    is_module = puzzle.runtime.is_module if source is puzzle.source else files.format_of(source) == "module"
    return name, worker_puzzle(puzzle, source, puzzle.runtime._replace(is_module=is_module), is_module=is_module)


@WORKER.constructor(length=1, without_new="Class constructor Worker cannot be invoked without 'new'")
def construct(realm: Realm, new_target: JSObject, script: Value, given: Value) -> Value:
    options = JSObject(None) if is_nullish(given) else to_object(realm, given)
    for key in enumerable_own_keys(options):
        if key not in OPTIONS:
            raise not_modelled(f"new Worker(…, {{ {key} }})")
    name, puzzle = _find_script(realm, script, is_code=to_boolean(options.get("eval")))
    worker = Worker(realm, get_prototype_from_constructor(realm, new_target, WORKER.prototype), name, puzzle)
    worker.handle.referenced = False  # in case the data cannot be cloned
    inside = worker.host.realm
    data, _ = serialize(realm, "Worker", options.get("workerData"), options.get("transferList"), inside)
    worker.host.state(ThreadFacts).values["workerData"] = data
    worker.handle.referenced = True
    worker.threads.start(inside, START_UP)
    return worker


@WORKER.prototype.method("postMessage", length=0)
def post_message(realm: Realm, this: Value, message: Value, transfer: Value) -> None:
    worker = receiver(this, Worker)
    if not worker.has_exited:
        worker.public.post(message, transfer)


@WORKER.prototype.method("terminate")
def terminate(realm: Realm, this: Value) -> Value:
    worker, promise = receiver(this, Worker), Promise(realm, "worker.terminate()")
    if worker.has_exited:
        promise.resolve(None)
    else:
        worker.terminate()
        invoke(realm, worker, "once", "exit", NativeFunction(realm, lambda _, this, code: promise.resolve(code), ""))
    return promise


@WORKER.prototype.method("ref")
def ref(realm: Realm, this: Value) -> None:
    receiver(this, Worker).handle.referenced = True


@WORKER.prototype.method("unref")
def unref(realm: Realm, this: Value) -> None:
    worker = receiver(this, Worker)
    worker.handle.referenced = worker.public.referenced = False


@WORKER.prototype.getter("threadId")
def get_thread_id(realm: Realm, this: Value) -> Value:
    worker = receiver(this, Worker)
    return -1.0 if worker.has_exited else float(worker.host.realm.agent.id)


def _declare_unmodelled(name: str) -> None:
    WORKER.prototype.members[name] = lambda realm, _: UnmodelledProperty(f"worker.{name}")


for _name in UNMODELLED.split():
    _declare_unmodelled(_name)
