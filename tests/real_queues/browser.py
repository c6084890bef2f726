from real_queues import ids
from whatlogs.events import Queue, Queued
from whatlogs.hosts.browser.api.idle import IdleTask


def browser_queues(host, event):
    if host.puzzle.runtime.profile.browser.scheduling.shares_places:
        return {}  # its task queue holds places, which get their tasks only at the front
    heaps = (*host.loop.queues._immediate.values(), *host.loop.queues._delayed.values())
    # An idle callback is shown as waiting until it is picked, since any other task can pass it.
    tasks = {order: task.job for heap in heaps for order, task in heap if task.pending and type(task) is not IdleTask}
    queues = {Queue.TASK: ids(job for _, job in sorted(tasks.items()))}
    # It is then queued and started at once, as is a frame that only paints.
    slips_in = isinstance(event, Queued) and event.job.api in ("requestIdleCallback", "frame")
    if slips_in and event.job.id not in queues[Queue.TASK]:
        queues[Queue.TASK].append(event.job.id)
    # A frame takes its callbacks all at once, and the events tell them one by one.
    if "frames" in vars(host) and not (isinstance(event, Queued) and event.queue is Queue.FRAME):
        queues[Queue.FRAME] = ids(host.frames._batch.values())
    return queues
