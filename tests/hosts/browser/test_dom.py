"""What the DOM gives back, and where it stops. Each value is the one that Chromium gives."""

import subprocess
import sys

import pytest

from whatlogs import solve

SETUP = """
document.body.innerHTML = '<div id="box" class="a b"><p>one <b>two</b></p><p hidden>three</p></div><input id="field">';
const observer = new MutationObserver(() => {});
observer.observe(box, { attributes: true, childList: true, subtree: true });
const records = () => observer.takeRecords().length;
const sheet = (text) => document.head.insertAdjacentHTML('beforeend', `<style>${text}</style>`);
"""
VALUES = {
    "text content": ("box.textContent", "one twothree"),
    "rendered text": ("box.innerText", "one two"),
    "detached text": ("box.remove(), document.createElement('p').innerText", ""),
    "line breaks": ("box.innerText = 'a\\nb', box.innerHTML", "a<br>b"),
    "escaping": ("box.textContent = '<&>', box.innerHTML", "&lt;&amp;&gt;"),
    "UTF-16": ("box.innerHTML = '😀', box.textContent.length", "2"),
    "a fragment's context": ("(t = document.createElement('tr')).innerHTML = '<td>1', t.firstChild.tagName", "TD"),
    "a live list": ("(list = box.children), box.append(field), list.length", "3"),
    "a static list": ("(list = box.querySelectorAll('*')), box.append(field), list.length", "3"),
    "combinators": ("document.querySelector('div > p:first-child + [hidden]').textContent", "three"),
    ":has": ("document.querySelector('p:has(> b)') === box.firstChild", "true"),
    ":scope": ("box.querySelectorAll(':scope > *').length", "2"),
    "classList": ("box.classList.toggle('a'), box.classList.add('c', 'b'), box.className", "b c"),
    "dataset": ("box.dataset.userId = 1, box.getAttribute('data-user-id')", "1"),
    "a colour keyword": ("box.style.color = 'RED', box.style.color", "red"),
    "a colour's alpha": ("box.style.color = '#11223344', box.style.color", "rgba(17, 34, 51, 0.267)"),
    "a length with no unit": ("box.style.width = 10, box.style.width", ""),
    "cssText": ("box.style.cssText = 'top:0;COLOR:#000', box.style.cssText", "top: 0px; color: rgb(0, 0, 0);"),
    "inheritance": ("box.style.color = 'teal', getComputedStyle(box.firstChild).color", "rgb(0, 128, 128)"),
    "specificity": ("sheet('#box{opacity:.2} .a{opacity:.7}'), getComputedStyle(box).opacity", "0.2"),
    "!important": ("sheet('.a{z-index:1!important}'), box.style.zIndex = 2, getComputedStyle(box).zIndex", "1"),
    "a given size": ("box.style.height = '12px', box.offsetHeight", "12"),
    "forcing a layout": ("void box.offsetWidth", "undefined"),
    "the same style twice": ("box.style.top = box.style.top = '1px', records()", "1"),
    "the same class twice": ("box.classList.add('a'), box.classList.add('a'), records()", "2"),
    "a move": ("box.append(box.firstChild), records()", "2"),
    "a value is no attribute": ("field.value = 1, field.outerHTML", '<input id="field">'),
    "a number field": ("field.type = 'number', field.value = 'x', field.value", ""),
    "validity": ("field.required = true, field.checkValidity()", "false"),
    "an option": ("new Option('a', 'b').outerHTML", '<option value="b">a</option>'),
}
PRINTED = {
    "box.firstChild.lastChild": "<b>two</b>",
    "box": '<div id="box" class="a b">…</div>',
    "document": "#document",
    "document.body.children": "HTMLCollection(2) [div#box.a.b, input#field]",
    "box.firstChild.childNodes": "NodeList(2) [text, b]",
}
# Code, and what the message names.
STOPS = {
    "console.log(box.offsetWidth)": "offsetWidth",
    "console.log(getComputedStyle(field).color)": "getComputedStyle().color",
    "sheet('@media (width > 5px) { div { color: red } }'); console.log(getComputedStyle(box).color)": "color",
    "box.style.transition = 'color 1s'; console.log(getComputedStyle(box).color)": "color",
    "box.style.font = '1px a'; console.log(box.outerHTML)": "style=",
    "box.addEventListener('transitionend', () => {}); box.style.transition = 'color 1s'": "ontransitionend",
    "box.innerHTML = '<style>p{animation:a 1s}</style>'; box.addEventListener('animationend', alert)": "onanimation",
    "box.addEventListener('toggle', () => {}, true); box.innerHTML = '<details open>'": "ontoggle",
    "document.addEventListener('selectionchange', () => {}); box.innerHTML = '<input>'": "onselectionchange",
    "box.attachShadow({ mode: 'open' })": "attachShadow",
    "box.matches(':lang(en)')": ":lang",
    "document.write('late')": "document.open()",
    "box.innerHTML = '<a href=\"/next\"></a>'; box.firstChild.click()": "location.href",
    "box.innerHTML = '<form><button></button></form>'; box.querySelector('button').click()": "submit",
    "Object.assign(new Image(), { onerror() {}, src: 'missing.png' })": "onerror",
    "new ResizeObserver(() => box.append('more')).observe(box)": "contentRect",
}


def lines_of(code):
    answer = solve(SETUP + code, "browser")
    assert len(answer.outcomes) == 1, answer.message
    assert not answer.outcomes[0].uncaught
    return list(answer.outcomes[0].lines)


@pytest.mark.parametrize(("expression", "expected"), VALUES.values(), ids=VALUES)
def test_value(expression, expected):
    assert lines_of(f"console.log(`[${{({expression})}}]`)") == [f"[{expected}]"]


@pytest.mark.parametrize("expression", PRINTED)
def test_printing(expression):
    assert lines_of(f"console.log({expression})") == [PRINTED[expression]]


@pytest.mark.parametrize("code", STOPS)
def test_stops_rather_than_guess(code):
    answer = solve(SETUP + code, "browser")
    assert not answer.outcomes
    assert STOPS[code] in answer.message


def test_an_image_is_assumed_to_load_in_a_later_task():
    code = "const i = new Image(); i.src = 'a.png'; i.onload = () => console.log('load'); console.log('script')"
    answer = solve(code, "browser")
    assert [list(outcome.lines) for outcome in answer.outcomes] == [["script", "load"]]
    assert answer.assumptions


def test_a_long_list_is_built_within_the_fuel():
    code = "for (let i = 0; i < 10000; i++) box.appendChild(document.createElement('li')).textContent = i;"
    assert lines_of(code + "console.log(box.querySelectorAll('li').length)") == ["10000"]


def test_the_libraries_are_imported_only_when_needed():
    code = (
        "import sys, whatlogs; whatlogs.solve('document.createElement(`p`).click()', 'browser');"
        "print([name for name in ('cssselect', 'selectolax', 'tinycss2') if name in sys.modules])"
    )
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout.strip() == "[]"
