"""Looks into the hosts' own queues, for comparison with what the events say that they hold."""

TIMERS_SET = "timers that are set"


def ids(jobs):
    return [job.id for job in jobs]
