"""Runs the stepper: it takes over the terminal and binds the keys."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from prompt_toolkit import Application
from prompt_toolkit.formatted_text import ANSI
from prompt_toolkit.input import create_input
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.layout import FormattedTextControl, Layout, Window
from rich.console import Console
from rich.text import Text

from whatlogs.render.terminal.stepper.cursor import Track
from whatlogs.render.terminal.stepper.frame import Frame

MOVES: dict[tuple[str, ...], Callable[[Track], None]] = {
    ("right", "l", " ", "down", "j", "enter"): lambda track: track.step(1),
    ("left", "h", "up", "k", "backspace"): lambda track: track.step(-1),
    ("n",): lambda track: track.to_printed_line(1),
    ("N",): lambda track: track.to_printed_line(-1),
    ("i", "pagedown"): lambda track: track.to_iteration(1),
    ("I", "pageup"): lambda track: track.to_iteration(-1),
    ("home", "g"): lambda track: track.go_to(0),
    ("end", "G"): lambda track: track.go_to(track.last),
}


def run_stepper(frame: Frame) -> None:
    # prompt_toolkit reads the styles back, and then applies NO_COLOR and the terminal's own abilities.
    console = Console(force_terminal=True, color_system="standard", no_color=False, legacy_windows=False)

    def draw() -> ANSI:
        size = application.output.get_size()
        with console.capture() as captured:
            console.print(Text("\n").join(frame.lines(size.columns, size.rows)), soft_wrap=True, end="")
        return ANSI(captured.get())

    keyboard = create_input(always_prefer_tty=True)  # standard input may be the pipe that the puzzle came through
    window = Window(FormattedTextControl(draw, show_cursor=False))
    application: Application[None] = Application(
        Layout(window), key_bindings=_bindings(frame), full_screen=True, input=keyboard
    )
    application.run()


def _bindings(frame: Frame) -> KeyBindings:
    bindings, cursor = KeyBindings(), frame.cursor

    def move(action: Callable[[Track], None], event: KeyPressEvent) -> None:
        if cursor.shows_help:
            cursor.shows_help = False
        else:
            action(cursor.track)

    for keys, action in MOVES.items():
        for key in keys:
            bindings.add(key)(partial(move, action))

    @bindings.add("o")
    @bindings.add("tab")
    def switch_outcome(event: KeyPressEvent) -> None:
        cursor.switch_outcome()

    @bindings.add("?")
    @bindings.add("？")
    def toggle_help(event: KeyPressEvent) -> None:
        cursor.shows_help = not cursor.shows_help

    @bindings.add("escape", eager=True)
    def close_help(event: KeyPressEvent) -> None:
        cursor.shows_help = False

    @bindings.add("q")
    @bindings.add("c-c")
    @bindings.add("c-d")
    def leave(event: KeyPressEvent) -> None:
        if not event.app.is_done:
            event.app.exit()

    return bindings
