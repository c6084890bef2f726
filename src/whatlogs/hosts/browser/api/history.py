"""`history`, and navigation within the page: https://html.spec.whatwg.org/multipage/nav-history-apis.html

Model: the page's address is unknown, and has no fragment at first. So an entry holds its URL as it would be on two
pages that have nothing in common, and a part of it is known where the two agree.
"""

from __future__ import annotations

from functools import partial

from whatlogs.engine.core import NULL, Blueprint, ClassBlueprint, Job, JSObject, Realm, Unknown, Value
from whatlogs.engine.core.conversions import is_nullish, to_int32, to_string
from whatlogs.events import JobKind, Wait
from whatlogs.hosts.browser.api.protocol import browser_of
from whatlogs.hosts.browser.loop.arrivals import Arrival
from whatlogs.hosts.browser.loop.tasks import Priority, Task
from whatlogs.hosts.web.dispatch import dispatch
from whatlogs.hosts.web.event import EVENT, Event, declare_event_class
from whatlogs.hosts.web.idl import attribute, interface, nullable, receiver, require_arguments, string_or_empty
from whatlogs.hosts.web.search_params import usv_string
from whatlogs.hosts.web.structured_clone import clone
from whatlogs.model.choices import Variation
from whatlogs.model.notices import not_modelled
from whatlogs.model.records import NamedTuple
from whatlogs.model.rules.dom import DomRule
from whatlogs.native import urls as native_urls

POSSIBLE_PAGES = ("http://one.invalid/a?a", "https://two.invalid:2/b/b/b/b/b/b/b/b/b?b")
TRAVERSAL, LONGEST_TRAVERSAL = 5, 40  # ms: the browser's main process does it
MOST_ENTRIES = 49  # Chromium then forgets the oldest, and soon ignores a page that navigates so often

HISTORY = interface("History")
POP_STATE_EVENT = interface("PopStateEvent", extends=EVENT)
HASH_CHANGE_EVENT = interface("HashChangeEvent", extends=EVENT)
declare_event_class(POP_STATE_EVENT, Event, state=nullable)
declare_event_class(HASH_CHANGE_EVENT, Event, oldURL=string_or_empty, newURL=string_or_empty)


class Entry(NamedTuple):
    urls: tuple[str, ...]  # on each of the possible pages
    state: Value = NULL

    def differs_only_in_fragment(self, other: Entry) -> bool:
        return all(a.partition("#")[0] == b.partition("#")[0] for a, b in zip(self.urls, other.urls, strict=True))


class History(JSObject):
    def __init__(self, realm: Realm, prototype: JSObject | None) -> None:
        super().__init__(prototype)
        self._realm = realm
        self._policy = realm.runtime.profile.browser.dom
        self._entries = [Entry(POSSIBLE_PAGES)]
        self._index = 0
        self._is_traversing = False
        self._navigated_in: Task | None = None  # the last task that went to a fragment
        self.state: Value = NULL

    @property
    def _current(self) -> Entry:
        return self._entries[self._index]

    def part_of_url(self, name: str) -> Value:
        first, second = (getattr(native_urls.URL(url), name) for url in self._current.urls)
        return str(first) if first == second else Unknown(f"location.{name}", printable=True)

    def update(self, state: Value, url: Value, method: str) -> None:
        """`pushState` and `replaceState`, which fire nothing."""
        state = clone(self._realm, state, "History", method)
        text = "" if is_nullish(url) else to_string(url)
        urls = self._resolve(text, f"history.{method}") if text else self._current.urls
        self._add(Entry(urls, state), replaces=method == "replaceState")

    def navigate(self, url: str, member: str) -> None:
        """Goes to a fragment, as `member` of `location` does. Any other URL would leave the page."""
        old = self._current
        if not url.startswith("#"):
            raise not_modelled(f"location.{member}")
        entry = Entry(self._resolve(url, f"location.{member}"))
        if member != "hash" or native_urls.URL(entry.urls[0]).hash != self.part_of_url("hash"):
            self._navigated_in = browser_of(self._realm).loop.running
            self._add(entry, replaces=member == "replace" or entry.urls == old.urls)
            if entry.urls != old.urls or self._policy.announces_same_fragment:
                self._announce(old)

    def follow_link(self, url: str) -> None:
        go = partial(self.navigate, url, "href")
        if self._policy.follows_links_at_once:
            go()
        else:
            browser_of(self._realm).loop.queue_task(Task(Job(self._realm, "navigation", go, kind=JobKind.EVENT)))

    def traverse(self, delta: int) -> None:
        index, browser = self._index + delta, browser_of(self._realm)
        if index < 0 or not delta or self._is_traversing:  # it leaves or reloads the page, or overtakes another
            raise not_modelled(f"history.go({delta})")
        if browser.loop.running is self._navigated_in:  # Chromium then drops the traversal, about half of the time
            raise not_modelled(f"location.hash = …; history.go({delta})")
        if index >= len(self._entries):
            return
        self._is_traversing = True
        job = Job(self._realm, "popstate", partial(self._arrive, index), kind=JobKind.EVENT)
        rule, now = DomRule.GOING_BACK_TAKES_A_MOMENT, self._realm.clock.now
        job.trace_waiting(Wait.HISTORY, rule=rule)

        def land() -> None:
            # An early one can pass the tasks that are waiting already.
            task = Task(job, Priority.INPUT) if arrival.deviates else Task(job)
            browser.loop.queues.push(task, rule, delayed=False)

        arrival = Arrival(browser.arrivals, Variation.HISTORY, [job], land, now + TRAVERSAL, now + LONGEST_TRAVERSAL)

    def _arrive(self, index: int) -> None:
        old, self._index, self._is_traversing = self._current, index, False
        self.state = clone(self._realm, self._current.state, "History", "state")
        self._announce(old)

    def _resolve(self, url: str, api: str) -> tuple[str, ...]:
        text = usv_string(self._realm, url)
        # Whether an absolute URL has the page's origin is unknown. `<location.` is what a part of it turns into.
        if "<location." not in text and all(native_urls.URL.can_parse(text, base) for base in self._current.urls):
            first, second = (native_urls.URL(text, base) for base in self._current.urls)
            if first.hostname != second.hostname:
                return first.href, second.href
        raise not_modelled(f"{api}('{text}')")

    def _add(self, entry: Entry, *, replaces: bool) -> None:
        if self._is_traversing or self._index >= MOST_ENTRIES:
            raise not_modelled("history.go(); history.pushState()" if self._is_traversing else "history.length > 50")
        if replaces:
            self._entries[self._index] = entry
        else:
            self._index += 1
            self._entries[self._index :] = [entry]
        self.state = clone(self._realm, entry.state, "History", "state")

    def _announce(self, old: Entry) -> None:
        new, browser = self._current, browser_of(self._realm)
        self._fire(POP_STATE_EVENT, "popstate", state=self.state)
        if new.urls != old.urls and new.differs_only_in_fragment(old):
            urls = {name: Unknown(f"event.{name}", printable=True) for name in ("oldURL", "newURL")}
            fire = partial(self._fire, HASH_CHANGE_EVENT, "hashchange", **urls)
            job = Job(self._realm, "hashchange", fire, kind=JobKind.EVENT)
            browser.loop.queue_task(Task(job), DomRule.HASHCHANGE_IS_A_TASK)

    def _fire(self, kind: ClassBlueprint, event_type: str, **fields: Value) -> None:
        event = Event(self._realm, self._realm.intrinsic(kind.prototype), event_type)
        event.fields = fields
        dispatch(self._realm, event, browser_of(self._realm).window)


THE_HISTORY = Blueprint("history", parent=HISTORY.prototype, allocate=History)


def history_of(realm: Realm) -> History:
    return receiver(realm.intrinsic(THE_HISTORY), History)


def _declare_update(method: str) -> None:
    @HISTORY.prototype.method(method, length=2)
    def update(realm: Realm, this: Value, *arguments: Value) -> None:
        require_arguments(arguments, 2, "History", method)
        receiver(this, History).update(arguments[0], arguments[2] if len(arguments) > 2 else None, method)


_declare_update("pushState")
_declare_update("replaceState")
attribute(HISTORY, History, "state", lambda history: history.state)
attribute(HISTORY, History, "length", lambda history: Unknown("history.length", printable=True))
HISTORY.prototype.method("back")(lambda realm, this: receiver(this, History).traverse(-1))
HISTORY.prototype.method("forward")(lambda realm, this: receiver(this, History).traverse(1))
HISTORY.prototype.method("go", length=0)(lambda realm, this, delta: receiver(this, History).traverse(to_int32(delta)))
