"""Values that differ from one machine or run to the next.

Reading one notes `Assumption.MACHINE`. The search then runs the puzzle on the other machines, and drops the assumption
if they all print the same. So the five examples of each value differ in every way that a puzzle could tell: parity,
size, length and depth. A value that five examples cannot stand for notes `Assumption.VARIES`, which is never dropped.
"""

from __future__ import annotations

import os
from collections.abc import Callable

from whatlogs.engine.core import Blueprint, Realm, Unknown, Value
from whatlogs.engine.core.values import MISSING, Key, Missing
from whatlogs.hosts.node.api.context import node_host
from whatlogs.model.choices import Variation
from whatlogs.model.notices import Assumption
from whatlogs.model.records import NamedTuple


class Machine(NamedTuple):
    folder: str  # the puzzle's, which is the working directory too
    file_name: str  # for a puzzle that is not a file of its own
    executable: str
    temporary_folder: str
    platform: str
    system: str
    arch: str
    cores: int
    minor_version: int  # of Node
    pid: int
    first_id: int  # timers and open files are numbered from here,
    id_step: int  # this far apart


MACHINES = (
    Machine("/path/to/folder", "puzzle.js", "/usr/bin/node", "/tmp", "linux", "Linux", "x64", 4, 24, 4242, 17, 1),
    Machine("/w", "a.js", "/bin/node", "/var/tmp", "linux", "Linux", "arm64", 1, 0, 1, 2, 3),
    Machine(
        "/Users/li/Documents/interview-notes/2025/js/event_loop.d", "event-loop.test.js",
        "/opt/homebrew/Cellar/node/24/bin/node", "/var/folders/x1/T",
        "darwin", "Darwin", "arm64", 8, 11, 98_765, 1000, 2,
    ),
    Machine("/srv/app", "index.js", "/n/nodejs", "/Temp", "win32", "Windows_NT", "ia32", 3, 5, 300, 3, 7),
    Machine("/home/ada/src", "Q1.cjs", "/opt/node", "/t", "freebsd", "FreeBSD", "arm", 64, 18, 4_194_303, 54_321, 10),
)  # fmt: skip


def this_machine(realm: Realm) -> Machine:
    """This run's machine, with no assumption noted. What reaches the puzzle goes through `read_machine`."""
    return MACHINES[int(realm.choices.setting(Variation.MACHINE))]


def read_machine(realm: Realm, expression: str) -> Machine:
    realm.note(Assumption.MACHINE, what=expression)
    return this_machine(realm)


def own_path(realm: Realm, machine: Machine) -> str:
    name = os.path.basename(node_host(realm).puzzle.source.path)
    return f"{machine.folder}/{name if name.endswith(('.js', '.cjs', '.mjs')) else machine.file_name}"


def timer_number(realm: Realm, job_id: int) -> float:
    machine = read_machine(realm, "+timer")
    return float(machine.first_id + job_id * machine.id_step)


def file_descriptor(realm: Realm, *, is_seen: bool) -> float:
    """The number of an open file. A closed file's is used again, so on some machines all have the same one."""
    machine = read_machine(realm, "fd") if is_seen else this_machine(realm)
    return float(machine.first_id + 1 + realm.world.jobs_made * (machine.id_step // 3))


def declare_fact(holder: Blueprint, name: str, fact: Callable[[Machine], Value]) -> None:
    expression = f"{holder.name}.{name}"
    holder.lazy(name, lambda realm: fact(read_machine(realm, expression)))


def declare_fact_method(holder: Blueprint, name: str, fact: Callable[[Machine], Value]) -> None:
    expression = f"{holder.name.removeprefix('node:')}.{name}()"
    holder.method(name)(lambda realm, this: fact(read_machine(realm, expression)))


def example(expression: str, make: Callable[[Realm], Value]) -> Callable[[Realm, Value], Value]:
    """A method whose result changes from call to call, or could be any text."""

    def method(realm: Realm, this: Value) -> Value:
        realm.note(Assumption.VARIES, what=expression)
        return make(realm)

    return method


def declare_example(holder: Blueprint, name: str, make: Callable[[Realm], Value]) -> None:
    holder.method(name)(example(f"{holder.name.removeprefix('node:')}.{name}()", make))


class InternalField(Unknown):
    """One of Node's own fields. It prints as its name, and computing with it stops the run."""

    def __init__(self, realm: Realm, what: str) -> None:
        super().__init__(what, printable=True)
        self._realm = realm

    def placeholder(self) -> str:
        self._realm.note(Assumption.VARIES, what=self.what)
        return super().placeholder()

    def get(self, key: Key, receiver: Value | Missing = MISSING) -> Value:
        found = super().get(key, receiver)
        return InternalField(self._realm, found.what) if isinstance(found, Unknown) else found
