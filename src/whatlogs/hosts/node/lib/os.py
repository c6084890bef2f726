"""https://nodejs.org/api/os.html, for an example machine."""

from __future__ import annotations

from whatlogs.hosts.node.stand_ins import declare_example
from whatlogs.runtime.blueprints import Blueprint
from whatlogs.runtime.realm import Realm
from whatlogs.runtime.values import Value

CORES = 4
EXAMPLES: dict[str, Value] = {
    "arch": "x64",
    "availableParallelism": float(CORES),
    "endianness": "LE",
    "freemem": 2.0**32,
    "homedir": "/home/user",
    "hostname": "localhost",
    "platform": "linux",
    "release": "6.0.0",
    "tmpdir": "/tmp",
    "totalmem": 2.0**33,
    "type": "Linux",
    "uptime": 3600.0,
}

OS = Blueprint("node:os", enumerable=True)
OS.value("EOL", "\n", writable=False)


def _declare_constant(name: str) -> None:
    declare_example(OS, name, lambda realm: EXAMPLES[name])


def _core(realm: Realm) -> Value:
    times = realm.new_object(dict.fromkeys(("user", "nice", "sys", "idle", "irq"), 1000.0))
    return realm.new_object({"model": "CPU", "speed": 3000.0, "times": times})


for _name in EXAMPLES:
    _declare_constant(_name)
declare_example(OS, "cpus", lambda realm: realm.new_array(_core(realm) for _ in range(CORES)))
declare_example(OS, "loadavg", lambda realm: realm.new_array([0.0, 0.0, 0.0]))
