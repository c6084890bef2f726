"""The prompt that follows a paste at a terminal. It keeps the puzzle in memory, and writes only what is exported."""

import os
import re
import shlex
from collections.abc import Callable
from contextlib import suppress

from prompt_toolkit import PromptSession
from prompt_toolkit.completion import WordCompleter
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.keys import Keys

from whatlogs.cli import common, compare, export, rules, step, why
from whatlogs.frontend.puzzle_file import decode
from whatlogs.model import limits
from whatlogs.model.notices import Notice, Problem, Refusal
from whatlogs.model.records import replace
from whatlogs.model.source import Source
from whatlogs.render.terminal.layout import paragraph
from whatlogs.render.terminal.screen import Screen
from whatlogs.render.wording import Wording
from whatlogs.runtimes import runtime_named
from whatlogs.solver import Options

PROMPT = "whatlogs> "
LEAVING = ("quit", "exit", "q")
# Each command, with the least and the most arguments that it takes.
COMMANDS = {
    "why": (1, 2),
    "step": (0, 0),
    "compare": (0, 0),
    "export": (1, 2),
    "solve": (0, 0),
    "brief": (0, 0),
    "runtime": (1, 1),
    "rules": (0, 1),
    "paste": (0, 0),
    "help": (0, 0),
}
COMMAND = re.compile(rf"\s*({'|'.join(COMMANDS)})(?:[^\S\n]+(?![\s=(])(.*))?\s*")
CODE_SIGN = re.compile(r"[\n(=;+<\[]|^typeof ")


class Sitting:
    """One puzzle after another, and the commands that ask about the latest."""

    def __init__(self, source: Source, options: Options, words: Wording, *, brief: bool) -> None:
        self._source, self._words, self._is_brief = source, words, brief
        self._options = self._first_options = options
        self._solution = common.solved(source, options)

    def run(self) -> common.Status:
        """Answers until the user leaves, and gives the status of the last puzzle."""
        self._show(brief=self._is_brief)
        self._say("cli.prompt")
        completer = WordCompleter([*COMMANDS, LEAVING[0]], sentence=True)
        session: PromptSession[str] = PromptSession(
            PROMPT, key_bindings=_bindings(), completer=completer, complete_while_typing=False
        )
        with suppress(EOFError):
            while True:
                # A command that fails has said why, and Ctrl-C stops only the line or the command.
                with suppress(SystemExit, KeyboardInterrupt):
                    if (text := session.prompt()).strip() in LEAVING:
                        break
                    try:
                        self._answer(text)
                    except Exception as error:  # our own bug must not lose the paste
                        bug = Notice(Problem.INTERNAL_ERROR, error=f"{type(error).__name__}: {error}")
                        common.fail(self._words.notice(bug))
        return common.status_of(self._solution)

    def _answer(self, text: str) -> None:
        if command := COMMAND.fullmatch(text):
            name, arguments = command[1], self._arguments(command[1], command[2] or "")
            least, most = COMMANDS[name]
            if not least <= len(arguments) <= most:
                self._fail_with_usage(name)
            work: Callable[..., None] = getattr(self, f"_{name}")
            work(*arguments)
        elif CODE_SIGN.search(text.strip()):
            try:
                pasted = decode(text.encode(errors="surrogateescape"), limits.SOURCE_BYTES)
            except Refusal as refusal:
                common.fail(self._words.notice(refusal.notice))
            self._take(Source(pasted))
        elif text.strip():
            self._say("cli.prompt")

    def _arguments(self, command: str, text: str) -> list[str]:
        """Splits as a shell does, but a printed line needs no quotes, and a backslash is itself."""
        if command == "why" and any(text.strip() in run.outcome.lines for run in self._solution.runs):
            return [text.strip()]
        lexer = shlex.shlex(text, posix=True)
        lexer.whitespace_split, lexer.commenters, lexer.escape = True, "", ""
        try:
            return [each for each in lexer if (command, each) != ("export", "-o")]
        except ValueError:
            common.fail(self._words("cli.open-quote"))

    def _take(self, source: Source) -> None:
        self._solve_anew(source, self._first_options)

    def _solve_anew(self, source: Source, options: Options) -> None:
        self._solution = common.solved(source, options)
        self._source, self._options = source, options
        self._show(brief=self._is_brief)

    def _show(self, *, brief: bool) -> None:
        common.terminal_renderer(self._words, brief=brief)(self._solution)

    def _say(self, key: str) -> None:
        screen = Screen()
        print()
        screen.print(paragraph(self._words(key), screen.width, "dim"))

    def _fail_with_usage(self, command: str) -> None:
        common.fail(self._words(f"cli.usage.{command}"))

    def _why(self, *lines: str) -> None:
        why.run(common.explainable(self._solution, self._words), list(lines), self._words, json=False)

    def _step(self) -> None:
        step.run(common.explainable(self._solution, self._words), self._words)

    def _compare(self) -> None:
        compare.run(self._source, self._options, self._words)

    def _export(self, *arguments: str) -> None:
        names = [each for each in arguments if each != "--force"]
        if len(names) != 1:
            self._fail_with_usage("export")
        inputs = [each.path for each in (self._options.page, self._options.prelude) if each]
        output = os.path.expanduser(names[0])
        export.run([(self._source, self._options)], output, inputs, self._words, force="--force" in arguments)

    def _solve(self) -> None:
        self._show(brief=False)

    def _brief(self) -> None:
        self._show(brief=True)

    def _runtime(self, name: str) -> None:
        if name not in common.RUNTIMES:
            common.fail(self._words("help.option.runtime", runtimes=", ".join(common.RUNTIMES)))
        runtime = None if name == common.AUTO else runtime_named(name)
        self._solve_anew(self._source, replace(self._options, runtime=runtime))

    def _rules(self, name: str | None = None) -> None:
        rules.run(name, self._words)

    def _paste(self) -> None:
        self._take(common.required_source(common.STANDARD_INPUT, self._words))

    def _help(self) -> None:
        print("\n".join(self._words(f"cli.usage.{name}") for name in (*COMMANDS, LEAVING[0])))


def _bindings() -> KeyBindings:
    bindings = KeyBindings()

    @bindings.add(Keys.BracketedPaste)
    def paste(event: KeyPressEvent) -> None:
        """A paste of several lines is a whole puzzle, so it needs no Enter."""
        buffer, text = event.current_buffer, Source(event.data).text
        is_puzzle = "\n" in text.strip() and not buffer.text.strip()
        buffer.insert_text(text)
        if is_puzzle:
            buffer.validate_and_handle()

    @bindings.add("enter")
    def enter(event: KeyPressEvent) -> None:
        """Where a terminal does not mark pastes, an Enter with more keys right behind it is part of one."""
        buffer = event.current_buffer
        is_command = COMMAND.fullmatch(buffer.text) or buffer.text.strip() in LEAVING
        if event.key_processor.input_queue and not is_command:
            buffer.insert_text("\n")
        else:
            buffer.validate_and_handle()

    return bindings
