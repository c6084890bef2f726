"""What the web's interfaces leave to the host."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Callable, Mapping
from typing import ClassVar

from whatlogs.engine.core import Blueprint, ClassBlueprint, Job, Realm, Throw, Value
from whatlogs.engine.core.errors import type_error
from whatlogs.engine.core.values import Arguments
from whatlogs.hosts.base import Host
from whatlogs.hosts.catalogue import blueprint_at
from whatlogs.hosts.web.idl import require_arguments
from whatlogs.model.notices import not_modelled
from whatlogs.model.rules import Rule


class WebHost(Host):
    catalogue: ClassVar[Mapping[str, str]]  # where each global is defined
    abort_message: ClassVar[str]  # the messages of a signal's default reasons
    timeout_message: ClassVar[str]
    events_own_is_trusted: ClassVar[bool] = True  # `isTrusted` is an own property, not an inherited one
    init_event_clears_flags: ClassVar[bool] = False  # the standard says that it does
    current_event: Value = None  # the one whose listener is running

    @property
    def has_phases_off_the_tree(self) -> bool:
        """Whether a target that is no node gets the standard's dispatch."""
        return False

    @abstractmethod
    def call_listener(self, steps: Callable[[], object]) -> None:
        """Runs `steps`, which call one listener, and reports what they throw."""

    @abstractmethod
    def run_after_timeout(self, job: Job, delay: int) -> None:
        """https://html.spec.whatwg.org/multipage/timers-and-user-prompts.html#run-steps-after-a-timeout"""

    def await_network(self, job: Job, *, is_body: bool) -> Callable[[], None]:
        """Runs `job` as a task when a response, or its body, arrives. What it returns cancels that."""
        raise not_modelled("fetch")

    def read_local_body(self, job: Job, *, is_null: bool) -> None:
        """Runs `job` once the body of a response that the puzzle made has been read."""
        raise not_modelled(job.api)

    def check_event_arguments(self, arguments: Arguments) -> None:
        """Lets a host throw errors of its own from an event's constructor."""

    def explain_failure(self, interface_name: str, method: str, cause: str) -> str:
        """The message of an error that a method throws."""
        return cause

    def explain_bad_character(self, function: str, cause: str) -> str:
        return self.explain_failure("Window", function, cause)

    def reject_missing_url(self, method: str | None) -> None:
        """Throws for `new URL()` or a static method with no argument, if the host tells that from undefined."""
        require_arguments((), 1, "URL", method)

    def invalid_url(self, text: str, base: str | None, message: str) -> Throw:
        """The error for a URL that cannot be parsed. `message` is Chromium's."""
        return type_error(message)

    def explain_used_body(self, method: str) -> str:
        return "Body is unusable: Body has already been read"

    def dispatch_rule(self, *, by_script: bool) -> Rule | None:
        """What the trace says about microtasks and an event's listeners."""
        return None

    def find_blueprint(self, name: str) -> Blueprint:
        place = self.catalogue.get(name.removesuffix(".prototype"))
        if place is None:
            return super().find_blueprint(name)
        blueprint = blueprint_at(place)
        if not name.endswith(".prototype"):
            return blueprint
        assert isinstance(blueprint, ClassBlueprint)
        return blueprint.prototype


def web_host(realm: Realm) -> WebHost:
    assert isinstance(realm.host, WebHost)
    return realm.host
