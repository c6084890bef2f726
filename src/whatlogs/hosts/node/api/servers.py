"""The servers of `net` and `http`. They listen and close with no real socket, and nothing can connect to them."""

from __future__ import annotations

from collections.abc import Callable

from whatlogs.engine.core import NULL, Blueprint, ClassBlueprint, JSObject, Promise, Realm, Value
from whatlogs.engine.core.conversions import is_callable, is_nullish, to_boolean
from whatlogs.engine.core.coroutines import Await, Coroutine, Steps, start_async
from whatlogs.engine.core.functions import NativeFunction
from whatlogs.engine.core.operations import get_prototype_from_constructor, invoke
from whatlogs.engine.core.properties import UnmodelledProperty
from whatlogs.engine.core.values import ASYNC_DISPOSE
from whatlogs.hosts.node.api.arguments import coded_error
from whatlogs.hosts.node.api.context import node_host
from whatlogs.hosts.node.api.events.emitter import EMITTER, initialise
from whatlogs.hosts.node.api.fetch import NetworkUse
from whatlogs.hosts.node.loop.pool import Work
from whatlogs.hosts.node.loop.servers import Servers
from whatlogs.model.notices import not_modelled

NET, HTTP = Blueprint("node:net", enumerable=True), Blueprint("node:http", enumerable=True)
NET_SERVER = ClassBlueprint("Server", extends=EMITTER, enumerable=True)
NET_SERVER.prototype.name = "Server.__proto__.prototype"  # the recorded names give "Server" to that of `http`
HTTP_SERVER = ClassBlueprint("Server", extends=NET_SERVER, enumerable=True)

LAST_PORT = 65535
OWN_ADDRESSES = ("127.0.0.1", "0.0.0.0")
NET_FIELDS = "_connections _handle allowHalfOpen pauseOnConnect"
HTTP_FIELDS = f"{NET_FIELDS} timeout keepAliveTimeout headersTimeout requestTimeout maxHeadersCount"


def _servers(realm: Realm) -> Servers:
    return Servers(node_host(realm).loop)


class Server(JSObject):
    port = 0  # or any free one
    is_listening = False
    referenced = True

    def __init__(self, realm: Realm, prototype: JSObject) -> None:
        super().__init__(prototype)
        initialise(realm, self)
        self._realm, self._host = realm, node_host(realm)
        self._servers = self._host.state(_servers)
        self._attempt = 0  # a `close` or another `listen` overtakes a look-up of the host

    def listen(self, port: int, host: Value) -> None:
        self._attempt = attempt = self._attempt + 1

        def bind(_: object = None) -> None:
            if attempt == self._attempt:
                self._bind(port)

        if not to_boolean(host):
            bind()
        elif self._host.version.legacy_errors or host not in (*OWN_ADDRESSES, "localhost"):
            raise not_modelled("server.listen(port, host)")
        elif host in OWN_ADDRESSES:
            self._host.drain.next_tick("server.listen", bind)
        else:
            self._host.pool.submit("server.listen", _look_up(), bind)

    def close(self) -> None:
        self._attempt += 1
        if self.is_listening:
            self._servers.referenced -= self.referenced
            self.is_listening, self._servers.is_closing = False, True
            self._servers.ports.discard(self.port)
        self._host.drain.next_tick("server.close", lambda: invoke(self._realm, self, "emit", "close"))

    def set_referenced(self, referenced: bool) -> None:
        self._servers.referenced += self.is_listening * (referenced - self.referenced)
        self.referenced = referenced

    def _bind(self, port: int) -> None:
        if port and port in self._servers.ports:
            raise not_modelled("server.listen(): EADDRINUSE")
        self.port = port
        self._servers.ports.add(port)
        self._servers.referenced += self.referenced
        self.is_listening = True
        self._host.drain.next_tick(
            "server.listen", lambda: self.is_listening and invoke(self._realm, self, "emit", "listening")
        )


def _look_up() -> Work:
    yield from ()
    return None


def _server(this: Value) -> Server:
    if not isinstance(this, Server):
        raise not_modelled("Server.call(this)")
    return this


def _declare(module: Blueprint, blueprint: ClassBlueprint, event: str, fields: str) -> None:
    module.lazy("Server", lambda realm: realm.intrinsic(blueprint))

    @blueprint.constructor(length=2, callable=True)
    def construct(realm: Realm, new_target: JSObject | None, options: Value, listener: Value) -> Value:
        server = Server(realm, get_prototype_from_constructor(realm, new_target, blueprint.prototype))
        for name in fields.split():
            server.slots[name] = UnmodelledProperty(f"server.{name}", replaceable=True, enumerable=True)
        if not is_nullish(options) and not isinstance(options, JSObject):
            raise not_modelled("createServer(value)")
        if is_callable(listener := options if is_callable(options) else listener):
            invoke(realm, server, "on", event, listener)
        return server

    module.method("createServer")(lambda realm, this, options, listener: construct(realm, None, options, listener))


_declare(NET, NET_SERVER, "connection", NET_FIELDS)
_declare(HTTP, HTTP_SERVER, "request", HTTP_FIELDS)


def _port(given: Value) -> int:
    if isinstance(given, str) and given.isascii() and given.isdigit():
        given = float(given)
    if not isinstance(given, float) or not given.is_integer() or not 0 <= given <= LAST_PORT:
        raise not_modelled("server.listen(value)")
    return int(given)


@NET_SERVER.prototype.method("listen")
def listen(realm: Realm, this: Value, *arguments: Value) -> Value:
    server = _server(this)
    node_host(realm).state(NetworkUse).note("listen")
    if server.is_listening:
        message = "Listen method has been called more than once without closing."
        raise coded_error(realm, "Error", "ERR_SERVER_ALREADY_LISTEN", message)
    if arguments and is_callable(arguments[-1]):
        invoke(realm, server, "once", "listening", arguments[-1])
    port, host = (*arguments, None, None)[:2]
    if isinstance(port, JSObject) and not port.is_callable:
        if not port.has_property("port") or not set(port.own_keys()) <= {"port", "host", "backlog", "exclusive"}:
            raise not_modelled("server.listen(options)")
        host = port.get("host")
        port = port.get("port")
    server.listen(0 if is_nullish(port) or is_callable(port) else _port(port), host if isinstance(host, str) else None)
    return server


@NET_SERVER.prototype.method("close")
def close(realm: Realm, this: Value, callback: Value) -> Value:
    server = _server(this)
    if is_callable(callback):

        def not_running(realm: Realm, this: Value) -> None:
            error = coded_error(realm, "Error", "ERR_SERVER_NOT_RUNNING", "Server is not running.")
            callback.call(None, (error.value(realm),))

        invoke(realm, server, "once", "close", callback if server.is_listening else NativeFunction(realm, not_running))
    server.close()
    return server


@NET_SERVER.prototype.method("address")
def address(realm: Realm, this: Value) -> Value:
    server = _server(this)
    if not server.is_listening:
        return NULL
    found = realm.new_object()
    for name in ("address", "family", "port"):
        found.slots[name] = UnmodelledProperty(f"server.address().{name}", enumerable=True)
    if server.port:
        found.slots["port"] = float(server.port)
    return found


def _referencing(*, referenced: bool) -> Callable[[Realm, Value], Value]:
    def method(realm: Realm, this: Value) -> Value:
        _server(this).set_referenced(referenced)
        return this

    return method


def _disposing(*, only_if_open: bool) -> Callable[[Realm, Value], Value]:
    def steps(realm: Realm, server: Server) -> Steps[Value]:
        if server.is_listening or not only_if_open:
            closed = Promise(realm, "server.close")
            settle = NativeFunction(
                realm, lambda realm, this, error: (closed.reject if error else closed.resolve)(error)
            )
            invoke(realm, server, "close", settle)
            yield Await(closed, "server.close")
        return None

    return lambda realm, this: start_async(Coroutine(realm, steps(realm, _server(this))), "server.close")


NET_SERVER.prototype.getter("listening")(lambda realm, this: _server(this).is_listening)
NET_SERVER.prototype.method("ref")(_referencing(referenced=True))
NET_SERVER.prototype.method("unref")(_referencing(referenced=False))
NET_SERVER.prototype.method(ASYNC_DISPOSE)(_disposing(only_if_open=True))
HTTP_SERVER.prototype.method(ASYNC_DISPOSE)(_disposing(only_if_open=False))
HTTP_SERVER.prototype.method("closeAllConnections")(lambda realm, this: None)  # there never are any
HTTP_SERVER.prototype.method("closeIdleConnections")(lambda realm, this: None)
