"""An image is requested only if the puzzle listens for it, and then it is assumed to load."""

from __future__ import annotations

from functools import partial

from whatlogs.engine.core import Job
from whatlogs.events import JobKind, Wait
from whatlogs.hosts.browser.dom.nodes import Element
from whatlogs.hosts.browser.dom.ui_events import fire
from whatlogs.hosts.browser.loop.arrivals import LATENCY, LONGEST_LATENCY, Arrival
from whatlogs.hosts.browser.loop.tasks import Task
from whatlogs.model.choices import Variation
from whatlogs.model.notices import Assumption, not_modelled
from whatlogs.model.rules.browser import BrowserRule


class ImageRequest:
    def __init__(self, image: Element) -> None:
        self._image = image
        self._made_in = image.document.host.loop.tasks_started
        self._task: Task | None = None

    def start_if_listened_to(self) -> None:
        image = self._image
        document, host = image.document, image.document.host
        if self._task or not (image.listens_to("load") or image.listens_to("error")):
            return
        # A page's `load` waits for its images, and a listener that comes in a later task may be too late.
        if (
            document.ready_state != "complete"
            or self._made_in != host.loop.tasks_started
            or not image.attributes.get("src")
        ):
            raise not_modelled(f"{image.trace_name()}.onload")
        document.realm.note(Assumption.NETWORK)
        job = Job(document.realm, "load", self._finish, kind=JobKind.EVENT)
        job.trace_waiting(Wait.NETWORK)
        self._task = Task(job)
        land = partial(host.loop.queues.push, self._task, BrowserRule.RESPONSE_IS_A_TASK, delayed=False)
        now = document.realm.clock.now
        Arrival(host.arrivals, Variation.NETWORK, [job], land, now + LATENCY, now + LONGEST_LATENCY)

    def _finish(self) -> None:
        image = self._image
        if image.request is not self:
            return
        if not image.listens_to("load") and image.listens_to("error"):  # it is meant to fail
            raise not_modelled(f"{image.trace_name()}.onerror")
        fire(image, "load")


def update(image: Element) -> None:
    image.request = ImageRequest(image)
    image.request.start_if_listened_to()
