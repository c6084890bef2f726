"""Deep recursion through a builtin or an async function overflows the main thread's C stack, so puzzles get another."""

import threading
from collections.abc import Callable

STACK_BYTES = 255 << 20  # Windows refuses 256 MB
ROOMY_FRAME = 1 << 17  # slots, which are never touched
SECONDS_PER_WAIT = 0.1  # on Windows, Ctrl-C does not interrupt a wait

_lock = threading.Lock()  # the size of new stacks belongs to the whole process


class _DeepThread(threading.Thread):
    """A thread with a stack of `STACK_BYTES`."""


def call_on_deep_stack(work: Callable[[], None]) -> None:
    if isinstance(threading.current_thread(), _DeepThread):
        return work()
    failures: list[BaseException] = []

    def run() -> None:
        try:
            work()
        except BaseException as error:
            failures.append(error)

    # Python keeps frames in blocks of 16 kB, and asks the system for one each time that a call crosses a block's end.
    # A frame this large gets a block of twice its size, and the calls above it have the rest.
    run.__code__ = run.__code__.replace(co_stacksize=ROOMY_FRAME)
    thread = _DeepThread(target=run, daemon=True)  # a daemon, so that Ctrl-C need not wait for it
    with _lock:
        usual = threading.stack_size(STACK_BYTES)
        try:
            thread.start()
        finally:
            threading.stack_size(usual)
    while thread.is_alive():
        thread.join(SECONDS_PER_WAIT)
    if failures:
        raise failures.pop()
    return None
