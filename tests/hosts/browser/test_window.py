"""What becomes of a variable that has the name of one of the window's own properties."""

import pytest

from whatlogs import solve

PRINTS = {
    "status is a string": ("var status = 1; log(typeof status)", "string"),
    "so is name": ("name = [1, 2]; log(name.length)", "3"),
    "var alone keeps the value": ("var status, opener; log(status === '', opener)", "true null"),
    "let shadows it": ("let status = 1; log(typeof status, window.status === '')", "number true"),
    "a function replaces it": ("function status() {} log(typeof status)", "function"),
    "a handler takes only objects": ("var onchange = 1; log(onchange)", "null"),
    "a handler is a listener": ("onresize = (e) => log(e.type); dispatchEvent(new Event('resize'))", "resize"),
    "other names with on are plain": ("var once = 1; log(once)", "1"),
    "closed is read-only": ("var closed = true; log(closed)", "false"),
    "so is top": ("var top = 1; log(top === window)", "true"),
    "so is document": ("document = 1; log(typeof document)", "object"),
    "so is storage": ("var localStorage = 1; log(typeof localStorage)", "object"),
    "some are replaceable": ("var length = 1, origin = 2, event = 3; log(length, origin, event)", "1 2 3"),
    "strict code is told": (
        "'use strict'; try { top = 1 } catch (e) { log(e.message) }",
        "Cannot set property top of #<Window> which has only a getter",
    ),
    "a setter can be borrowed": (
        "Object.getOwnPropertyDescriptor(window, 'status').set.call(window, 5); log(status + 1)",
        "51",
    ),
}


@pytest.mark.parametrize(("code", "line"), PRINTS.values(), ids=PRINTS)
def test_prints(code, line):
    answer = solve(code, "browser", prelude="const log = console.log")
    assert [outcome.lines for outcome in answer.outcomes] == [[line]]


@pytest.mark.parametrize("name", ["window", "document", "location", "top"])
@pytest.mark.parametrize("declaration", ["let § = 1", "function §() {}"])
def test_a_declaration_cannot_take_an_unforgeable_name(declaration, name):
    (outcome,) = solve(declaration.replace("§", name), "browser").outcomes
    assert outcome.uncaught == [f"SyntaxError: Identifier '{name}' has already been declared"]


@pytest.mark.parametrize(
    ("code", "named"), [("var crypto = []; crypto.push(1)", "crypto"), ("location = 1", "location")]
)
def test_stops_where_the_real_one_is_not_modelled(code, named):
    answer = solve(code, "browser")
    assert not answer.outcomes
    assert named in answer.message


def test_strict_code_cannot_assign_a_name_that_the_window_only_inherits():
    (outcome,) = solve("'use strict'; toString = 2", "browser").outcomes
    assert outcome.errors == ["ReferenceError: toString is not defined"]
