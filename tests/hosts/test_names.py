import pytest

from whatlogs import solve
from whatlogs.engine.core.objects import JSObject
from whatlogs.hosts.names import apply_real_names
from whatlogs.model.notices import Refusal
from whatlogs.runtimes import BROWSER, NODE


@pytest.mark.parametrize(
    ("runtime", "name", "expected"),
    [
        ("node", "Promise.allSettled", "function"),
        ("node10", "Promise.allSettled", "undefined"),
        ("node10", "globalThis", "undefined"),
        ("node10", "queueMicrotask", "undefined"),
        ("node10", "[].flat", "undefined"),
        ("node", "window", "undefined"),
        ("browser", "setImmediate", "undefined"),
    ],
)
def test_a_runtime_has_only_its_own_names(runtime, name, expected):
    assert solve(f"console.log(typeof {name})", runtime=runtime).outcomes[0].lines == [expected]


@pytest.mark.parametrize(("runtime", "name"), [("node", "WebAssembly"), ("browser", "indexedDB")])
def test_a_real_name_that_is_not_modelled_stops_the_run(runtime, name):
    answer = solve(f"console.log({name}.anything)", runtime=runtime)
    assert answer.outcomes == []
    assert name in answer.message


@pytest.mark.parametrize(
    "use", ["new X()", "X()", "console.log(X)", "`${X}`", "({}) instanceof X", "class A extends X {}", "X.a = 1"]
)
def test_a_probed_name_stops_the_run_when_it_is_used(use):
    answer = solve(
        f"const X = window.IntersectionObserver; if (typeof X === 'function') {{ {use} }}", runtime="browser"
    )
    assert answer.outcomes == []
    assert "IntersectionObserver" in answer.message


def test_a_puzzle_may_replace_an_unmodelled_name():
    assert solve("WebAssembly = 1; console.log(WebAssembly)", runtime="node").outcomes[0].lines == ["1"]


def test_an_unmodelled_accessor_refuses_assignment():
    prototype = JSObject(None)
    apply_real_names(BROWSER, "Element.prototype", prototype)
    element = JSObject(prototype)
    assert element.set("animate", 1.0, element)
    with pytest.raises(Refusal):
        element.set("scrollTop", 1.0, element)


def test_a_member_modelled_further_up_stays_visible():
    prototype = JSObject(JSObject(None, {"remove": "modelled"}))
    apply_real_names(BROWSER, "HTMLSelectElement.prototype", prototype)
    assert prototype.get("remove") == "modelled"


def test_the_to_string_of_object_does_not_stand_in_for_a_classes_own():
    prototype = JSObject(JSObject(None, {"toString": "generic"}))
    apply_real_names(NODE, "URL.prototype", prototype)
    with pytest.raises(Refusal):
        prototype.get("toString").call(prototype, ())


def test_a_model_may_flatten_the_real_prototype_chain():
    performance = JSObject(None, {"now": "modelled", "invented": 1.0})
    apply_real_names(BROWSER, "performance", performance)
    assert (performance.get("now"), performance.get("invented")) == ("modelled", None)
    with pytest.raises(Refusal):
        performance.get("mark").call(performance, ())


def test_an_unrecorded_object_is_left_alone():
    target = JSObject(None, {"a": 1.0})
    apply_real_names(NODE, "Unrecorded.prototype", target)
    assert target.slots == {"a": 1.0}
