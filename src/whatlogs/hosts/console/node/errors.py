"""The heading of an error: its stack, corrected to name its class."""

import re

from whatlogs.engine.core import NULL, JSObject
from whatlogs.engine.core.conversions import to_boolean
from whatlogs.engine.core.stacks import STACK_FRAMES
from whatlogs.engine.core.values import Key
from whatlogs.hosts.console.node.identity import Identity, get_or_undefined
from whatlogs.hosts.console.node.options import Options
from whatlogs.hosts.console.text import PrintsItself, string_of

FRAME_START = "\n    at"
# Node 10 lays an object out by the length of its text, and real frames are longer than a line.
LONG_FRAMES = STACK_FRAMES * 8


def error_heading(error: JSObject, identity: Identity, indent: int, options: Options) -> str:
    stack = _stack(error)
    message = get_or_undefined(error, "message")
    frames_from = 0
    if options.style.tidies_errors:
        stack = _with_class_name(stack, _name(error), identity)
        if isinstance(message, str) and (found := stack.find(message)) > 0:
            frames_from = found + len(message)
    else:
        stack = stack.replace(STACK_FRAMES, LONG_FRAMES)
    if stack.find(FRAME_START, frames_from) < 0 and (options.style.tidies_errors or not indent):
        stack = f"[{stack}]"
    return stack.replace("\n", "\n" + " " * indent)


def error_keys(error: JSObject, keys: list[Key], options: Options) -> list[Key]:
    """Drops the keys that the stack already shows, and adds the hidden ones that matter."""
    if not options.style.tidies_errors:
        return keys
    if not options.show_hidden:
        stack = _stack(error)
        texts = {key: get_or_undefined(error, key) for key in ("name", "message")}
        shown = {"stack", *(key for key, text in texts.items() if not isinstance(text, str) or text in stack)}
        keys = [key for key in keys if key not in shown]
    errors = get_or_undefined(error, "errors")
    has_list = isinstance(errors, JSObject) and errors.is_array()
    wanted = ["cause", *(["errors"] if has_list else []), "error", "suppressed"]
    return keys + [key for key in wanted if key not in keys and error.get_own_property(key)]


def _name(error: JSObject) -> str:
    name = get_or_undefined(error, "name")
    return "Error" if name is None or name is NULL else string_of(name)


def _stack(error: JSObject) -> str:
    if isinstance(error, PrintsItself):  # a DOMException
        return error.console_text() + STACK_FRAMES
    stack = get_or_undefined(error, "stack")
    if to_boolean(stack):
        return string_of(stack)
    message = get_or_undefined(error, "message")
    return ": ".join(part for part in (_name(error), "" if message is None else string_of(message)) if part)


def _with_class_name(stack: str, name: str, identity: Identity) -> str:
    if identity.constructor is None:
        head = re.match(r"[A-Z][\w ()\[\]-]+(?=:|\n {4}at)|[\w-]*Error$", stack)
        written = head[0] if head else ""
    elif name.endswith("Error") and stack.startswith(name) and stack[len(name) : len(name) + 1] in ("", ":", "\n"):
        written = name
    else:
        return stack
    label = identity.label(written or "Error")
    if name not in label:
        label = f"{label} [{name}]"
    return label + stack[len(written) :] if written else f"{label}: {stack}"
