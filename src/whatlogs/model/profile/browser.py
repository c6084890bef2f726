"""How the browsers differ. The defaults are those of Chromium."""

from collections.abc import Callable

from whatlogs.model.records import NamedTuple


class Scheduling(NamedTuple):
    """What the event loop does."""

    # One place in the task queue serves all the timers that are due, and a task of `scheduler` takes whichever place
    # comes first. Or else every timer and task has a place of its own.
    shares_places: bool = False
    first_clamped_level: int = 7  # of nested timers
    intervals_keep_their_grid: bool = True  # and are set again before their callback, not after it
    ports_queue_in_bursts: bool = True  # or else a delivery queues only the next message
    closed_ports_drop_messages: bool = True  # even those that they hold already
    transferred_ports_are_prompt: bool = True  # or else their messages go through another process
    bodies_are_prompt: bool = (
        True  # or else another thread reads the body of a response, even of one that the puzzle made
    )
    frames_outrank_tasks: bool = False  # always, and not only after input or a long time without one
    messages_wait_for_load: bool = False  # those of `window.postMessage`
    # `DOMContentLoaded` is a task of its own, and async modules run before it. Or else the parser goes straight on,
    # unless a script has used up its time.
    content_loaded_is_queued: bool = False


class Dom(NamedTuple):
    """What documents and events do."""

    has_phases_off_the_tree: bool = False  # a target that is no node gets the standard's dispatch too
    blurs_at_once: bool = True  # an element that is removed or loses its `tabindex`
    blurs_within_the_frame: bool = False  # an element that is hidden; or else in a task of its own
    keeps_related_target: bool = False  # in `focusout`, after a `blur` listener has moved the focus elsewhere
    removes_before_parsing: bool = False  # `innerHTML` tells old custom elements before it upgrades new ones
    observes_head: bool = True  # with a mutation observer of its own
    follows_links_at_once: bool = True  # or else in a later task
    announces_same_fragment: bool = True  # `popstate` fires even if the URL stays as it is
    error_events_say_uncaught: bool = True  # in the message of an error too, and not only of another value


class Browser(NamedTuple):
    scheduling: Scheduling = Scheduling()
    dom: Dom = Dom()
    user_agent: str = "Mozilla/5.0 (X11; Linux) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/140.0.0.0 Safari/537.36"
    # The APIs write a DOMException's message in Chromium's words. This gives the browser's own, or None if not known.
    word: Callable[[str], str | None] = str
