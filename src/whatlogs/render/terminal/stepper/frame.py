"""The whole screen, as a function of the cursor and the size alone."""

from __future__ import annotations

from pathlib import PurePath

from rich.cells import cell_len
from rich.text import Text

from whatlogs.events import CutOff, Exited, Printed, Uncaught
from whatlogs.model.source import Span
from whatlogs.render.answer import caveats, count_variant
from whatlogs.render.races import race_sentences
from whatlogs.render.terminal.layout import chopped, paragraph, widest
from whatlogs.render.terminal.stepper.cells import boxed, fitted, rule
from whatlogs.render.terminal.stepper.cursor import Cursor, Track
from whatlogs.render.terminal.stepper.loop_pane import loop_rows
from whatlogs.render.terminal.stepper.source_pane import SourcePane
from whatlogs.render.terminal.stepper.variables_pane import variable_rows
from whatlogs.render.terminal.trace import PRINTED_STYLE, with_labels
from whatlogs.render.text import one_line
from whatlogs.render.wording import Wording

NARROWEST, FEWEST_SOURCE_ROWS = 40, 3
WHAT_ROWS, WHY_ROWS = 2, 3
NARROWEST_CONSOLE, ROWS_PER_PRINTED_LINE = 12, 2
FEWEST_ROWS_FOR_VARIABLES, WIDEST_VARIABLES = 6, 48
QUOTED_WIDTH = 60
HELP = {
    "→ l Space": "forwards",
    "← h": "back",
    "n  N": "line",
    "i  I": "iteration",
    "Home  End": "ends",
    "o  Tab": "outcome",
    "?": "help",
    "q": "quit",
}


class Frame:
    def __init__(self, cursor: Cursor, source: SourcePane, words: Wording) -> None:
        self.cursor = cursor
        self.source = source
        self.words = words
        self._caveats = caveats(cursor.solution, words)
        self._races: list[str] = []  # worded when the help is first shown

    def lines(self, width: int, height: int) -> list[Text]:
        """Draws the screen as exactly `height` lines of `width` cells."""
        body = self._help(width) if self.cursor.shows_help else self._moment(width, height - 1)
        return [fitted(line, width) for line in [*boxed(body, height - 1), self._keys(width)]]

    def _moment(self, width: int, height: int) -> list[Text]:
        track, words = self.cursor.track, self.words
        loop = loop_rows(track.moments, track.moment, words, width)
        is_error = isinstance(track.moment.event, Uncaught | Exited | CutOff)
        what = paragraph(self._what(track), width, "bold red" if is_error else "bold", "✗ " if is_error else "▸ ")
        what = [with_labels(line) for line in what]
        why = paragraph(track.moment.why, width, "bright_blue", "※ ") if track.moment.why else []
        below = [rule("", width), *loop, rule(self._clock(track), width), *boxed(what, WHAT_ROWS)]
        below += boxed(why, WHY_ROWS)
        rows = height - len(below) - 2
        if rows >= FEWEST_SOURCE_ROWS and width >= NARROWEST:
            return [self._header(width), *self._source_and_console(track, width, rows), *below]
        source = self._source(track, width, max(1, height - len(loop) - WHAT_ROWS - WHY_ROWS - 1))
        return [Text(self._progress(track), "reverse"), *boxed(what, WHAT_ROWS), *source, *loop, *why]

    def _what(self, track: Track) -> str:
        moment = track.moment
        if isinstance(moment.event, Printed):
            return self.words("step.prints", text=chopped(moment.event.text.partition("\n")[0], QUOTED_WIDTH, 1)[0])
        return moment.what

    def _header(self, width: int) -> Text:
        solution, words = self.cursor.solution, self.words
        parts = [words.runtime(solution.runtime)]
        if len(solution.runs) > 1:
            key = f"step.outcome{count_variant(solution)}"
            parts.append(words(key, number=self.cursor.outcome + 1, total=len(solution.runs)))
        if self._caveats:
            parts.append(words("step.notes"))
        progress = f" {self._progress(self.cursor.track)} "
        header = fitted(Text(" " + " · ".join(parts)), max(1, width - cell_len(progress))) + progress
        header.stylize("reverse")
        return header

    def _progress(self, track: Track) -> str:
        key = "step.last" if track.position == track.last else "step.progress"
        return self.words(key, number=track.position + 1, total=track.last + 1)

    def _clock(self, track: Track) -> str:
        moment = track.moment
        return track.moments.names.clock(moment.iteration, moment.phase, moment.event.time, moment.agent)

    def _source_and_console(self, track: Track, width: int, height: int) -> list[Text]:
        right = max(NARROWEST_CONSOLE, min(widest(track.run.outcome.lines, width) + 2, width // 4))
        has_variables = track.moments.has_variables and height >= FEWEST_ROWS_FOR_VARIABLES
        right = max(right, min(WIDEST_VARIABLES, width * 3 // 8)) if has_variables else right
        left = width - right - 1
        title = one_line(PurePath(self._focus(track).source.path).name)
        sources = boxed(self._source(track, left, height), height)
        upper = (height - 1) // 2 if has_variables else height
        consoles = boxed(_console(track, right, upper), upper)
        if has_variables:
            before = track.moments.all[track.position - 1].variables if track.position else None
            rows = variable_rows(track.moment.variables, before, self.words, height - upper - 1)
            consoles += [rule(self.words("step.variables"), right), *boxed(rows, height - upper - 1)]
        return [
            Text.assemble(rule(title, left), ("┬", "dim"), rule(self.words("step.console"), right)),
            *(Text.assemble(fitted(a, left), ("│", "dim"), b) for a, b in zip(sources, consoles, strict=True)),
        ]

    def _source(self, track: Track, width: int, height: int) -> list[Text]:
        return self.source.lines(self._focus(track), marked=track.moment.span is not None, width=width, height=height)

    def _focus(self, track: Track) -> Span:
        return track.focus or self.cursor.solution.source.whole()

    def _keys(self, width: int) -> Text:
        key = "back" if self.cursor.shows_help else "race" if len(self.cursor.solution.runs) > 1 else "all"
        keys = self.words(f"step.keys.{key}")
        return Text(keys if cell_len(keys) <= width else self.words("step.keys.few"), "dim")

    def _help(self, width: int) -> list[Text]:
        words, runs, outcome = self.words, self.cursor.solution.runs, self.cursor.outcome
        lines = [rule(words("step.help.title"), width)]
        lines += (Text.assemble((f" {keys:<12}", "bold"), words(f"step.help.{key}")) for keys, key in HELP.items())
        lines += [Text(), *paragraph(words("step.help.legend"), width), Text()]
        if len(runs) > 1:
            other = outcome or 1
            self._races = self._races or race_sentences(self.cursor.solution, words)
            race = words("step.race", number=other + 1, sentence=self._races[other - 1])
            lines += paragraph(race, width, "cyan", "※ ")
        for caveat in self._caveats:
            lines += paragraph(caveat, width, "yellow", "! ")
        return lines


def _console(track: Track, width: int, height: int) -> list[Text]:
    """Draws the latest printed lines, and points at one that this step prints."""
    moment = track.moment
    rows = []
    for position in range(max(0, moment.printed - height), moment.printed):
        is_last = position == moment.printed - 1
        is_new = is_last and isinstance(moment.event, Printed)
        line = moment.last_line if is_last else track.run.outcome.lines[position]
        for index, row in enumerate(chopped(line, width - 2, ROWS_PER_PRINTED_LINE)):
            marker = " ↪" if index else "▸ " if is_new else "  "
            rows.append(Text.assemble(marker, (row, PRINTED_STYLE if is_new else "green")))
    return rows[-height:]
