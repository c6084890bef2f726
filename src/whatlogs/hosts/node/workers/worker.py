"""The `Worker` object: https://nodejs.org/api/worker_threads.html#class-worker"""

from __future__ import annotations

import posixpath
from functools import partial
from urllib.parse import unquote

from whatlogs.engine.core import ClassBlueprint, JSObject, Promise, Realm, Value
from whatlogs.engine.core.conversions import is_nullish, to_boolean
from whatlogs.engine.core.functions import NativeFunction
from whatlogs.engine.core.operations import enumerable_own_keys, get_prototype_from_constructor, invoke, to_object
from whatlogs.engine.core.properties import UnmodelledProperty
from whatlogs.engine.core.thread_races import StartUp
from whatlogs.engine.core.threads import threads_of
from whatlogs.engine.core.values import Key
from whatlogs.events import JobKind
from whatlogs.frontend import survey
from whatlogs.hosts.node.api.context import node_host
from whatlogs.hosts.node.api.events.emitter import EMITTER
from whatlogs.hosts.node.api.events.listeners import HostEmitter, listeners_of, reset_listeners
from whatlogs.hosts.node.api.machine import own_path, this_machine
from whatlogs.hosts.node.api.require import modules_of
from whatlogs.hosts.node.api.worker_threads import ThreadFacts
from whatlogs.hosts.node.loop.ports import Port
from whatlogs.hosts.node.workers.thread import ForwardedOutput, InternalPort, WorkerHost
from whatlogs.hosts.puzzle import Puzzle
from whatlogs.hosts.web.idl import receiver
from whatlogs.hosts.web.ports import MessageEvent, serialize
from whatlogs.hosts.web.url import Url
from whatlogs.hosts.web.worker_scripts import source_of_text, worker_puzzle
from whatlogs.model.notices import not_modelled
from whatlogs.model.profile import Runtime
from whatlogs.model.source import Source
from whatlogs.model.utf16 import to_text

START_UP = StartUp(fastest=8, usual=22, slowest=70)
EVAL_NAME = "[worker eval]"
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

    def __init__(self, realm: Realm, prototype: JSObject, script: Source) -> None:
        super().__init__(prototype)
        reset_listeners(self)
        self.realm = realm
        self.heard: set[Key] = set()
        self.threads = threads = threads_of(realm)
        parent = node_host(realm).puzzle
        is_own = script is parent.source
        is_module = parent.runtime.is_module if is_own else _is_module(parent, script)
        puzzle = worker_puzzle(parent, Runtime(parent.runtime.profile, is_module))
        name = "Worker" if is_own or script.path == EVAL_NAME else f"Worker('{parent.files.name_of(script)}')"
        self.host = host = threads.spawn(name, lambda: WorkerHost(puzzle, realm.world, script))
        ports = node_host(realm).ports
        ports.join(threads.of(realm))
        host.ports.join(threads.of(host.realm))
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
        self.heard.add(name)
        if name == "message" and len(listeners_of(self.realm, self, name)) == 1:
            self.public.started = self.public.referenced = True

    def announce(self, event: str, *arguments: Value) -> None:
        emit = partial(invoke, self.realm, self, "emit", event, *arguments)
        job = self.internal.run(f"worker.on('{event}')", emit, JobKind.EVENT)
        self.threads.races_only_if(job, lambda: event == "error" or event in self.heard)

    def announce_exit(self, code: int, delay: float = 0) -> None:
        self.threads.send(self.realm, self._drain_ports, delay=delay)
        job = self.handle.run("worker.on('exit')", lambda: self._exit(code), JobKind.EVENT, delay)
        self.threads.races_only_if(job, lambda: "exit" in self.heard)

    def terminate(self) -> None:
        has_started = self.threads.has_started(self.host.realm)
        self.threads.stop(self.host.realm)
        self.host.close_ports()
        self.handle.referenced = True
        self.announce_exit(int(has_started), self.threads.stopping_time(lambda: True))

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


def _is_module(puzzle: Puzzle, script: Source) -> bool:
    return (
        bool(survey(script).module_syntax) if script.path == EVAL_NAME else puzzle.files.format_of(script) == "module"
    )


def _find_script(realm: Realm, script: Value, *, is_code: bool) -> Source:
    puzzle, machine = node_host(realm).puzzle, this_machine(realm)
    if isinstance(script, str) and is_code:
        return source_of_text(to_text(script), EVAL_NAME)
    if isinstance(script, Url) and not is_code:
        path = unquote(script.record.href.removeprefix("file://"))
    elif isinstance(script, str) and script.startswith(("/", "./", "../")):
        path = posixpath.join(machine.folder, to_text(script))  # the working folder, not that of the calling file
    else:
        raise not_modelled("new Worker(invalid)")
    if path == own_path(realm, machine):
        return puzzle.source
    found = modules_of(realm).find(path, puzzle.source, "require")
    if found is None:
        raise not_modelled(f"new Worker('{posixpath.relpath(path, machine.folder)}')")
    return found


@WORKER.constructor(length=1, without_new="Class constructor Worker cannot be invoked without 'new'")
def construct(realm: Realm, new_target: JSObject, script: Value, given: Value) -> Value:
    options = JSObject(None) if is_nullish(given) else to_object(realm, given)
    for key in enumerable_own_keys(options):
        if key not in OPTIONS:
            raise not_modelled(f"new Worker(…, {{ {key} }})")
    source = _find_script(realm, script, is_code=to_boolean(options.get("eval")))
    worker = Worker(realm, get_prototype_from_constructor(realm, new_target, WORKER.prototype), source)
    worker.handle.referenced = False  # in case the data cannot be cloned
    inside = worker.host.realm
    data, _ = serialize(realm, "Worker", options.get("workerData"), options.get("transferList"), inside)
    worker.host.state(ThreadFacts).values["workerData"] = data
    worker.handle.referenced = True
    if realm.output.on_write:  # the worker's output is piped to stdout, which sets that up
        realm.output.on_write()
    worker.threads.start(inside, START_UP)
    node_host(realm).drain.next_tick("worker.stdout", worker.host.output.ask_for_more)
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
