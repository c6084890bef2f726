"""The `os` module, for an example machine: https://nodejs.org/api/os.html"""

from __future__ import annotations

from collections.abc import Callable

from whatlogs.engine.core import Blueprint, JSObject, Realm, Value
from whatlogs.engine.core.properties import LazyProperty
from whatlogs.hosts.node.api.machine import declare_example, declare_fact_method, example, read_machine

EXAMPLES: dict[str, Value] = {
    "endianness": "LE",
    "freemem": 2.0**32,
    "homedir": "/home/user",
    "hostname": "localhost",
    "release": "6.0.0",
    "totalmem": 2.0**33,
    "uptime": 3600.0,
}
CORE: dict[str, Callable[[Realm], Value]] = {
    "model": lambda realm: "CPU",
    "speed": lambda realm: 3000.0,
    "times": lambda realm: realm.new_object(dict.fromkeys(("user", "nice", "sys", "idle", "irq"), 1000.0)),
}

OS = Blueprint("node:os", enumerable=True)
OS.value("EOL", "\n", writable=False)


def _declare_constant(name: str) -> None:
    declare_example(OS, name, lambda realm: EXAMPLES[name])


def _core(realm: Realm) -> JSObject:
    def field(name: str) -> LazyProperty:
        return LazyProperty(lambda: example(f"os.cpus()[i].{name}", CORE[name])(realm, None), enumerable=True)

    return JSObject(realm.object_prototype, {name: field(name) for name in CORE})


@OS.method("cpus")
def cpus(realm: Realm, this: Value) -> Value:
    return realm.new_array(_core(realm) for _ in range(read_machine(realm, "os.cpus()").cores))


for _name in EXAMPLES:
    _declare_constant(_name)
declare_example(OS, "loadavg", lambda realm: realm.new_array([0.0, 0.0, 0.0]))
declare_fact_method(OS, "arch", lambda machine: machine.arch)
declare_fact_method(OS, "availableParallelism", lambda machine: float(machine.cores))
declare_fact_method(OS, "platform", lambda machine: machine.platform)
declare_fact_method(OS, "tmpdir", lambda machine: machine.temporary_folder)
declare_fact_method(OS, "type", lambda machine: machine.system)
