"""`whatlogs.solve()` leaves its caller's interpreter as it found it."""

import gc
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import whatlogs

DEEP = "const depth = n => n && 1 + depth(n - 1); console.log(depth(2000), String(10n ** 5000n).length)"


def settings():
    stack_size = threading.stack_size()
    threading.stack_size(stack_size)  # asking resets it
    return sys.getrecursionlimit(), sys.get_int_max_str_digits(), gc.get_threshold(), stack_size


def test_calls_from_several_threads_restore_the_settings():
    before = settings()
    with ThreadPoolExecutor(4) as pool:
        answers = list(pool.map(whatlogs.solve, [DEEP, "console.log(1)", "new Worker('a.js')"] * 6))
    assert settings() == before
    assert [answer.outcomes[0].lines for answer in answers[::3]] == [["2000 5001"]] * 6
