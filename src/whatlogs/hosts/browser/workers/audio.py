"""An audio worklet and its ports: https://webaudio.github.io/web-audio-api/#audioworklet

No sound is rendered, so `process` is never called. Whatever would start the rendering stops the run.
"""

from __future__ import annotations

from functools import cached_property

from whatlogs.engine.core import NULL, Blueprint, JSObject, Promise, Realm, Throw, Value
from whatlogs.engine.core.conversions import is_callable, to_string
from whatlogs.engine.core.operations import enumerable_own_keys, get_prototype_from_constructor
from whatlogs.engine.core.thread_races import StartUp
from whatlogs.engine.core.threads import threads_of
from whatlogs.hosts.browser.api.messaging import BrowserPort
from whatlogs.hosts.browser.workers.scripts import find_script
from whatlogs.hosts.browser.workers.thread import ThreadHost, expect_mail, post_task
from whatlogs.hosts.web.event_target import EVENT_TARGET
from whatlogs.hosts.web.idl import attribute, constructor, dictionary, interface, receiver
from whatlogs.hosts.web.structured_clone import clone
from whatlogs.hosts.web.targets import EventTarget
from whatlogs.model.notices import not_modelled
from whatlogs.model.source import Source

START_UP = StartUp(fastest=2, usual=12, slowest=70)
SAMPLE_RATES = (3_000, 768_000)

OFFLINE_AUDIO_CONTEXT = interface("OfflineAudioContext", extends=EVENT_TARGET)
AUDIO_WORKLET = interface("AudioWorklet")
AUDIO_WORKLET_NODE = interface("AudioWorkletNode", extends=EVENT_TARGET)
PROCESSOR = interface("AudioWorkletProcessor")
SCOPE = Blueprint("globalThis", enumerable=True)
SCOPE.link("AudioWorkletProcessor", PROCESSOR)


class HasPort(EventTarget):
    """A node, or its processor."""

    def __init__(self, prototype: JSObject, port: BrowserPort) -> None:
        super().__init__(prototype)
        self.port = port


class WorkletHost(ThreadHost):
    scope_name = "AudioWorkletGlobalScope"
    members = SCOPE
    next_port: BrowserPort | None = None  # for the processor that is being constructed

    @cached_property
    def processors(self) -> dict[str, JSObject]:
        return {}

    def report_exception(self, thrown: Throw) -> None:
        raise not_modelled("AudioWorklet: throw")

    def construct_processor(self, name: str, port: BrowserPort, options: Value) -> None:
        self.next_port = port
        self.processors[name].construct((options,), self.processors[name])


class AudioWorklet(JSObject):
    host: WorkletHost | None = None

    def __init__(self, realm: Realm) -> None:
        super().__init__(realm.intrinsic(AUDIO_WORKLET.prototype))
        self.realm = realm
        self.names: set[str] = set()  # of the processors that this thread has heard of

    def add_module(self, source: Source) -> Promise:
        realm, threads = self.realm, threads_of(self.realm)
        if self.host:
            raise not_modelled("audioWorklet.addModule() × 2")
        self.host = host = threads.spawn("AudioWorklet", lambda: WorkletHost(realm, source, is_module=True))
        expect_mail(realm)
        expect_mail(host.realm)
        promise = Promise(realm, "addModule")

        def load() -> None:
            host.run_script(source.whole(), is_module=True)
            post_task(realm, self, "addModule", finish)

        def finish() -> None:
            self.names.update(host.processors)
            promise.resolve(None)

        post_task(host.realm, host, "addModule", load)
        threads.start(host.realm, START_UP)
        return promise


class AudioContext(EventTarget):
    def __init__(self, realm: Realm, prototype: JSObject) -> None:
        super().__init__(prototype)
        self.worklet = AudioWorklet(realm)


attribute(OFFLINE_AUDIO_CONTEXT, AudioContext, "audioWorklet", lambda context: context.worklet)
attribute(AUDIO_WORKLET_NODE, HasPort, "port", lambda node: node.port)
attribute(PROCESSOR, HasPort, "port", lambda processor: processor.port)


@constructor(OFFLINE_AUDIO_CONTEXT, length=1)
def construct_context(realm: Realm, new_target: JSObject, channels: Value, length: Value, rate: Value) -> Value:
    ranges = ((channels, 1, 32), (length, 1, 10**8), (rate, *SAMPLE_RATES))
    if not all(isinstance(value, float) and least <= value <= most for value, least, most in ranges):
        raise not_modelled("new OfflineAudioContext(…)")
    return AudioContext(realm, get_prototype_from_constructor(realm, new_target, OFFLINE_AUDIO_CONTEXT.prototype))


@AUDIO_WORKLET.prototype.method("addModule", length=1)
def add_module(realm: Realm, this: Value, url: Value) -> Value:
    return receiver(this, AudioWorklet).add_module(find_script(realm, url, "addModule", needs_type=True))


@constructor(AUDIO_WORKLET_NODE, length=2)
def construct_node(realm: Realm, new_target: JSObject, context: Value, given_name: Value, given: Value) -> Value:
    name, options = to_string(given_name), dictionary(given, "AudioWorkletNodeOptions", "AudioWorkletNode", None)
    is_known = isinstance(context, AudioContext) and name in context.worklet.names
    host = context.worklet.host if isinstance(context, AudioContext) and is_known else None
    if host is None or set(enumerable_own_keys(options)) - {"processorOptions"}:
        raise not_modelled(f"new AudioWorkletNode(…, '{name}')")
    passed = host.realm.new_object({"numberOfInputs": 1.0, "numberOfOutputs": 1.0})
    if (own := options.get("processorOptions")) not in (None, NULL):
        passed.slots["processorOptions"] = clone(realm, own, "AudioWorkletNode", "constructor", into=host.realm)
    outside, inside = BrowserPort(realm), BrowserPort(host.realm)
    outside.entangle(inside)
    post_task(host.realm, host, "new AudioWorkletNode", lambda: host.construct_processor(name, inside, passed))
    return HasPort(get_prototype_from_constructor(realm, new_target, AUDIO_WORKLET_NODE.prototype), outside)


def _host(realm: Realm) -> WorkletHost:
    assert isinstance(realm.host, WorkletHost)
    return realm.host


@constructor(PROCESSOR, length=0)
def construct_processor(realm: Realm, new_target: JSObject) -> Value:
    host = _host(realm)
    port, host.next_port = host.next_port, None
    if port is None:
        raise not_modelled("new AudioWorkletProcessor()")
    return HasPort(get_prototype_from_constructor(realm, new_target, PROCESSOR.prototype), port)


@SCOPE.method("registerProcessor")
def register_processor(realm: Realm, this: Value, given_name: Value, processor: Value) -> None:
    name, processors = to_string(given_name), _host(realm).processors
    if not name or name in processors or not is_callable(processor):
        raise not_modelled(f"registerProcessor('{name}')")
    processors[name] = processor
