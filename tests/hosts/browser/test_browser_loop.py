"""Orders that Chromium always gives. Each row's lines were recorded from it."""

import pytest

from whatlogs import solve

PRELUDE = "const log = console.log, say = (text) => () => log(text);\n"

TIMERS = {
    "zero beats an earlier one": ("setTimeout(say('a'), 1); setTimeout(say('b'), 0)", "b|a"),
    "one task's timers keep key order": ("setTimeout(say('a'), 2); setTimeout(say('b'), 1)", "b|a"),
    "microtasks run between timers": (
        "setTimeout(() => queueMicrotask(say('a'))); setTimeout(say('b')); queueMicrotask(say('c'))",
        "c|a|b",
    ),
    "equal delays become ready together": (
        "setTimeout(() => setTimeout(say('a')), 50); Date.now(); setTimeout(say('b'), 50)",
        "b|a",
    ),
    "a tick ties with a later timeout and wins": (
        "let n = 0; const id = setInterval(() => log(++n), 100); setTimeout(() => clearInterval(id), 300)",
        "1|2|3",
    ),
    "a tick ties with an earlier timeout and loses": (
        "let n = 0; setTimeout(() => clearInterval(id), 300); const id = setInterval(() => log(++n), 100)",
        "1|2",
    ),
    "a glance at the clock breaks no tie": (
        "setTimeout(() => setTimeout(say('a'), 100), 100); performance.now(); setTimeout(say('b'), 200)",
        "b|a",
    ),
    "the seventh tick of a zero interval is clamped": (
        """let n = 0;
        const id = setInterval(() => {
          log(++n);
          if (n > 3) Promise.reject(n);
          if (n === 7) clearInterval(id);
        });
        onunhandledrejection = (event) => { log('after', event.reason); return false; }""",
        "1|2|3|4|5|after 4|6|after 5|after 6|7|after 7",
    ),
    "a chain of immediate tasks lets a timer through": (
        """let done = false;
        setTimeout(() => { done = true; }, 20);
        onunhandledrejection = () => { done ? log('done') : Promise.reject(); return false; };
        Promise.reject()""",
        "done",
    ),
    "an id is converted to a number": ("clearTimeout(String(setTimeout(say('a')))); setTimeout(say('b'))", "b"),
    "any handler takes an id": ("log(setTimeout(undefined), setTimeout(say('a')))", "1 2|a"),
    "a string is a script": ("setTimeout('var v = 1'); setTimeout('log(v, this === window)')", "1 true"),
    "a signal times out among the timers": (
        """const signal = AbortSignal.timeout(100);
        signal.onabort = () => log(signal.reason.name, signal.reason.message);
        setTimeout(say('a'), 50); log(setTimeout(say('b'), 150))""",
        "2|a|TimeoutError signal timed out|b",
    ),
}
WINDOW = {
    "it has many names": ("log([self, top, parent, frames, this].every((each) => each === window))", "true"),
    "name is a string": ("var name = 1; log(typeof name)", "string"),
    "length can be replaced": ("log(length); var length = 10; log(window.length)", "0|10"),
    "top cannot": ("var top = 1; log(top === window)", "true"),
    "it is an event target": (
        "log(window instanceof Window, window instanceof EventTarget, String(window))",
        "true true [object Window]",
    ),
    "its functions check their receiver": (
        "try { ({ queueMicrotask }).queueMicrotask(log) } catch (error) { log(error.message) }",
        "Illegal invocation",
    ),
    "its functions count their arguments": (
        "try { queueMicrotask() } catch (error) { log(error.message) }",
        "Failed to execute 'queueMicrotask' on 'Window': 1 argument required, but only 0 present.",
    ),
}
EVENTS = {
    "capture does not come first on a target that is no node": (
        """addEventListener('x', say('a')); addEventListener('x', say('b'), true);
        dispatchEvent(new Event('x'))""",
        "a|b",
    ),
    "nor does stopping skip any of its listeners": (
        """addEventListener('x', say('a')); addEventListener('x', (event) => event.stopPropagation(), true);
        addEventListener('x', say('b'), true); dispatchEvent(new Event('x'))""",
        "a|b",
    ),
    "the list is copied but removal counts": (
        """const bus = new EventTarget(), b = say('b');
        bus.addEventListener('x', () => { bus.removeEventListener('x', b); bus.addEventListener('x', say('c')); });
        bus.addEventListener('x', b); bus.dispatchEvent(new Event('x')); log('d'); bus.dispatchEvent(new Event('x'))""",
        "d|c",
    ),
    "once, duplicates and handleEvent": (
        """const listener = { handleEvent(event) { log(this === listener, event.eventPhase, event.isTrusted); } };
        addEventListener('x', listener, { once: true }); addEventListener('x', listener);
        dispatchEvent(new Event('x')); dispatchEvent(new Event('x'))""",
        "true 2 false",
    ),
    "a passive listener cannot cancel": (
        """addEventListener('x', (event) => event.preventDefault(), { passive: true });
        log(dispatchEvent(new Event('x', { cancelable: true })))""",
        "true",
    ),
    "a script's dispatch defers microtasks": (
        """addEventListener('x', () => queueMicrotask(say('a'))); addEventListener('x', say('b'));
        dispatchEvent(new CustomEvent('x')); log('c')""",
        "b|c|a",
    ),
    "the browser's dispatch does not": (
        """addEventListener('unhandledrejection', (event) => { event.preventDefault(); queueMicrotask(say('a')); });
        addEventListener('unhandledrejection', say('b')); Promise.reject()""",
        "a|b",
    ),
    "an event is dispatched once at a time": (
        """addEventListener('x', (event) => { try { dispatchEvent(event) } catch (e) { log(e.code, e.message) } });
        dispatchEvent(new Event('x'))""",
        "11 Failed to execute 'dispatchEvent' on 'EventTarget': The event is already being dispatched.",
    ),
    "both classes can be extended": (
        """class Bus extends EventTarget {} class Ping extends Event { size = 2 }
        const bus = new Bus(); bus.addEventListener('x', (event) => log(event.size, event.target === bus));
        bus.dispatchEvent(new Ping('x'))""",
        "2 true",
    ),
    "a handler keeps its place": (
        """const controller = new AbortController(), { signal } = controller;
        signal.onabort = say('a'); signal.addEventListener('abort', say('b')); signal.onabort = say('c');
        controller.abort(); controller.abort(); log(`${signal.reason}`, signal.reason instanceof Error)""",
        "c|b|AbortError: signal is aborted without reason true",
    ),
    "a signal removes listeners and aborts its dependents": (
        """const controller = new AbortController(), { signal } = controller, any = AbortSignal.any([signal]);
        addEventListener('x', say('a'), { signal }); any.onabort = say('b'); signal.onabort = () => log(any.reason);
        controller.abort('why'); dispatchEvent(new Event('x'))""",
        "why|b",
    ),
}
ORDERS = TIMERS | WINDOW | EVENTS

ERRORS = {
    "microtasks wait for all of a script's error listeners": (
        """addEventListener('error', () => queueMicrotask(say('a'))); addEventListener('error', say('b'));
        queueMicrotask(say('c')); throw 1""",
        "b|c|a",
        "1",
    ),
    "and for all of a timer's": (
        """addEventListener('error', () => queueMicrotask(say('a'))); addEventListener('error', say('b'));
        setTimeout(() => { queueMicrotask(say('c')); throw 1; })""",
        "b|c|a",
        "1",
    ),
    "an error in onerror is not reported to it": (
        "onerror = (message) => { log(message); throw 2; }; throw 1",
        "Uncaught 1",
        "1|2",
    ),
    "reportError returns": (
        "onerror = (message) => log(message); reportError(new TypeError('x')); log('a')",
        "Uncaught TypeError: x|a",
        "TypeError: x",
    ),
    "the message names what was thrown": (
        """onerror = (message) => { log(message); return true; };
        for (const value of [{}, [1], null, new (class Foo {})(), new DOMException('m', 'N')])
          setTimeout(() => { throw value; })""",
        "Uncaught [object Object]|Uncaught 1|Uncaught null|Uncaught [object Object]|Uncaught N: m",
        "",
    ),
    "a listener's error does not reach the dispatcher": (
        """addEventListener('x', () => { throw 1; }); addEventListener('x', say('a'));
        log(dispatchEvent(new Event('x')))""",
        "a|true",
        "1",
    ),
    "a handler added during the report is too late, and is not announced": (
        """onunhandledrejection = (event) => { event.promise.catch(say('a')); };
        onrejectionhandled = say('b'); Promise.reject(1)""",
        "a",
        "1",
    ),
    "an abort reason is an error": (
        "log('a'); AbortSignal.abort().throwIfAborted()",
        "a",
        "AbortError: signal is aborted without reason",
    ),
    "a microtask reports a module's error": (
        """export {}; onerror = say('a');
        Promise.resolve().then(say('b')).then(say('c')).then(say('d')); throw 1""",
        "b|a|c|d",
        "1",
    ),
    "an error after a top-level await is no rejection": (
        """export {}; onerror = say('a'); await 0;
        Promise.resolve().then(say('b')).then(say('c')).then(say('d')).then(say('e')); throw 1""",
        "b|c|a|d|e",
        "1",
    ),
}


def only_outcome(code):
    answer = solve(PRELUDE + code, runtime="browser")
    assert len(answer.outcomes) == 1, answer
    return "|".join(answer.outcomes[0].lines), "|".join(answer.outcomes[0].uncaught)


@pytest.mark.parametrize(("code", "lines"), ORDERS.values(), ids=ORDERS)
def test_order(code, lines):
    assert only_outcome(code) == (lines, "")


def test_alert_prints_what_its_dialog_would_show():
    assert only_outcome("alert([1, 2]); alert(); alert(undefined); alert({})") == ("1,2||undefined|[object Object]", "")


@pytest.mark.parametrize(("code", "lines", "uncaught"), ERRORS.values(), ids=ERRORS)
def test_error(code, lines, uncaught):
    assert only_outcome(code) == (lines, uncaught)
