from real_queues import TIMERS_SET, ids
from whatlogs.events import Queue
from whatlogs.hosts.node.loop.failures import EmptyImmediate
from whatlogs.hosts.node.loop.immediates import Immediates


def watch_immediates(monkeypatch):
    """A list that every immediate joins, since the check phase keeps its batch in a local."""
    immediates, add = [], Immediates.add

    def add_and_keep(self, job):
        immediates.append(add(self, job))
        return immediates[-1]

    monkeypatch.setattr(Immediates, "add", add_and_keep)
    return immediates


def node_queues(host, immediates):
    immediates = dict.fromkeys([*immediates, *host.immediates._queue])  # `add` emits before it returns
    # The empty immediate that Node sets after a handled error is not shown.
    jobs = (each.job for each in immediates if each.active and not isinstance(each.job, EmptyImmediate))
    return {
        Queue.TICK: ids(host.loop.drain.ticks),
        Queue.CHECK: ids(job for job in jobs if job.realm is host.realm),
        TIMERS_SET: sorted(timer.job.id for each in host.timers._ranked for timer in each.timers),
    }
