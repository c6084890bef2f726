"""The cases in which a claim differs from the output although its author made no mistake.

Each is a row of `GUARDS`, and makes the claim `unchecked`. The tests hold a note for each row that fails without it.
"""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from itertools import takewhile

from whatlogs.model.records import NamedTuple
from whatlogs.model.verdicts import Ground
from whatlogs.notes import phrases
from whatlogs.notes.claims import starts
from whatlogs.notes.claims.claim import Claim, Confidence
from whatlogs.notes.claims.labels import SENTENCE_END, last_sentence
from whatlogs.notes.finding.blocks import lines_of
from whatlogs.notes.finding.snippets import Snippet
from whatlogs.notes.judging.attribution import Attribution
from whatlogs.notes.judging.trials import Trial
from whatlogs.notes.reading.items import Reading
from whatlogs.notes.reading.lines import ECHO, line_of
from whatlogs.notes.reading.tokens import Key, key_of

NEARBY_LINES = 2
SHORTEST_FULL_LIST = 3  # values
ANNOUNCES = re.compile(rf"(?:{phrases.CUE.pattern})\s*[:：]", re.IGNORECASE)
ALERT = re.compile(r"(?:window\.)?alert\b")
INTERNAL_SLOT = re.compile(r"\[\[(?:Promise\w+|Prototype|Entries)\]\]")
STORAGE = frozenset({"localStorage", "sessionStorage"})


@dataclass
class Mismatch:
    """A claim that, as it was read, differs from the output."""

    claim: Claim
    trial: Trial  # of the runtime whose output is closest to it
    fault: Ground
    reading: Reading = field(default_factory=Reading)  # empty unless the claim is a list

    @property
    def snippet(self) -> Snippet:
        return self.trial.snippet

    @cached_property
    def printed(self) -> list[Key]:
        return self.trial.expected[0].keys

    @cached_property
    def missing(self) -> Counter[Key]:
        return Counter(self.printed) - Counter(self.reading.keys)

    @cached_property
    def extra(self) -> Counter[Key]:
        return Counter(self.reading.keys) - Counter(self.printed)

    @cached_property
    def text_around(self) -> tuple[list[str], list[str]]:
        """The note's lines between the code and the first value, and those after the last value."""
        snippet, first, last = self.snippet, self.reading.items[0].span, self.reading.items[-1].span
        closing = (each.text for each in snippet.comments if each.code_line >= snippet.last_code_line)
        lines = [line for line in (*closing, *snippet.tail, *lines_of(snippet.after)) if starts.is_readable(line)]
        above = (line._replace(end=min(line.end, first.start)) for line in lines if line.start < first.start)
        below = (line._replace(start=max(line.start, last.end)) for line in lines if line.end > last.end)
        return [line.text for line in above if key_of(line.text)], [line.text for line in below if key_of(line.text)]


def false_alarm(mismatch: Mismatch) -> Ground | None:
    """Why the claim is to be `unchecked`, or None if it is wrong. The first guard that applies gives the reason."""
    return next((each.ground for each in GUARDS.values() if each.scope(mismatch) and each.applies(mismatch)), None)


def _any_claim(mismatch: Mismatch) -> bool:
    """A file that names its runtime is whole, and is meant as it stands."""
    return not mismatch.snippet.is_declared_puzzle


def _any_list(mismatch: Mismatch) -> bool:
    return bool(mismatch.reading.items) and not mismatch.claim.is_formal


def _other_lines(mismatch: Mismatch) -> bool:
    """All the right lines in another order are hardly a misreading. Other lines may well be."""
    return _any_list(mismatch) and mismatch.fault is not Ground.ORDER


def _is_exercise(mismatch: Mismatch) -> bool:
    return any(phrases.TO_FILL_IN.search(comment.text.text) for comment in mismatch.snippet.comments)


def _leaves_code_out(mismatch: Mismatch) -> bool:
    snippet = mismatch.snippet
    inner = (each.text.text for each in snippet.comments if each.code_line < snippet.last_code_line)
    return any(map(phrases.ELISION.match, inner))


def _reads_storage(mismatch: Mismatch) -> bool:
    return not STORAGE.isdisjoint(mismatch.snippet.bindings.used)


def _is_hedged(mismatch: Mismatch) -> bool:
    """As in "it prints a, b if the timer is late". What one version "may" print can be checked, though."""
    claim, items = mismatch.claim, mismatch.reading.items
    has_columns = len(mismatch.trial.expected) > 1 and len({item.part for item in items}) < len(items)
    words = items[0].part._replace(end=items[-1].part.end).text if claim.is_sentence or has_columns else ""
    for value in mismatch.reading.texts:
        words = words.replace(value, "", 1)
    words = SENTENCE_END.split(words)[0]
    label = "" if phrases.VERSION.search(claim.label) else claim.label
    if claim.is_sentence and claim.parts[0].end <= items[0].part.start:
        words += claim.parts[0].text  # the rest of the label, as in "Output (if it were sorted):"
    return bool(claim.is_guess or phrases.NOT_AN_ANSWER.search(words) or phrases.ADMITS_RACE.search(words + label))


def _follows_a_guess(mismatch: Mismatch) -> bool:
    lead = phrases.GUESS_OVER.split(" ".join(mismatch.text_around[0][-NEARBY_LINES:]))[-1]
    return phrases.LEADS_TO_A_GUESS.search(lead) is not None


def _is_taken_back(mismatch: Mismatch) -> bool:
    last = mismatch.reading.items[-1].span
    return phrases.TAKES_BACK.match(last.source.text, last.end) is not None


def _lists_something_else(mismatch: Mismatch) -> bool:
    strangers = (item.span.text for item in mismatch.reading.items if item.key not in mismatch.printed)
    return any(map(phrases.NOT_OUTPUT.search, (mismatch.claim.label, *mismatch.reading.remarks, *strangers)))


def _names_another_engine(mismatch: Mismatch) -> bool:
    return any(map(phrases.OTHER_ENGINE.search, (mismatch.claim.label, *mismatch.text_around[1][:1])))


def _may_be_about_other_code(mismatch: Mismatch) -> bool:
    return mismatch.claim.is_aside


def _only_names_them(mismatch: Mismatch) -> bool:
    """Beside a line that prints twice, "a 和 b" says what it prints, and not in which order."""
    first, last = mismatch.reading.items[0].span, mismatch.reading.items[-1].span
    is_beside_code = any(each.beside_code and each.text.contains(first) for each in mismatch.snippet.comments)
    joint = first.source.text[first.end : last.start].strip(phrases.QUOTES + " ")
    return mismatch.fault is Ground.ORDER and is_beside_code and joint in ("和", "与", "及", "and")


def _has_no_clear_end(mismatch: Mismatch) -> bool:
    claim = mismatch.claim
    least = Confidence.ANNOUNCED if claim.is_sentence else Confidence.PLACED
    # As in "a function with no `return` returns undefined".
    describes = claim.is_sentence and not (claim.letter or phrases.has_strong_cue(claim.label))
    is_general = describes and not claim.label.rstrip("* ").endswith((":", "："))
    return mismatch.reading.is_unclear or claim.is_pieced or claim.confidence < least or is_general


def _is_past_reading(mismatch: Mismatch) -> bool:
    """What seems to be missing may lie past the limits of reading, or be half a character that nobody can type."""
    lines = mismatch.trial.expected[0].lines
    if "\ufffd" in lines:
        return True
    return len(lines) >= starts.MOST_LINES // 2 or max(map(len, lines)) > starts.LONGEST_LINE // 2


def _is_said_to_be_partial(mismatch: Mismatch) -> bool:
    is_short = len(mismatch.reading.items) < max(len(mismatch.printed), SHORTEST_FULL_LIST)
    label = last_sentence(mismatch.claim.label)
    if mismatch.claim.closed:  # a fence stands by itself, so only the clause that introduces it counts
        label = label.replace("，", ",").rstrip(",:： ").rpartition(",")[2]
    return is_short and phrases.PARTIAL.search(label) is not None


def _is_one_line_of_many(mismatch: Mismatch) -> bool:
    """Also a repeated line that is listed once."""
    claimed = mismatch.reading.keys
    lists_each_once = mismatch.missing.total() > 1 and claimed == list(dict.fromkeys(mismatch.printed))
    return lists_each_once or (len(claimed) < 2 and mismatch.fault is not Ground.VALUE)


def _follows_another_answer(mismatch: Mismatch) -> bool:
    """In a file of several demonstrations, each has its own answer, and the last is not the whole output."""
    snippet = mismatch.snippet
    inner = (each for each in snippet.comments if 0 < each.code_line < snippet.last_code_line and not each.beside_code)
    claimed = mismatch.reading.keys
    is_the_end = mismatch.printed[-len(claimed) :] == claimed
    texts = (each.text.text for each in inner)
    return any(key_of(text) in mismatch.missing or (is_the_end and ANNOUNCES.match(text)) for text in texts)


def _omits_only_titles(mismatch: Mismatch) -> bool:
    """Lines such as `Sum:` and `-----` are seldom copied."""
    missing = [line.strip() for line in mismatch.trial.expected[0].lines if key_of(line) in mismatch.missing]
    return bool(missing) and all(map(phrases.TITLE.search, missing))


def _omits_only_dialogs(mismatch: Mismatch) -> bool:
    """What `alert` shows is not in the console."""
    if mismatch.fault is not Ground.MISSING_LINES or "alert" not in mismatch.snippet.bindings.used:
        return False
    lines = Attribution(mismatch.trial.traced).lines
    logged = (line for line in lines if not (line.event.span and ALERT.match(line.event.span.text)))
    return [key_of(line.text) for line in logged] == mismatch.reading.keys


def _is_unfolded(mismatch: Mismatch) -> bool:
    """An object that is opened in DevTools shows its state at that later time."""
    return any(INTERNAL_SLOT.search(text) for text in mismatch.reading.texts)


def _tells_the_rest_elsewhere(mismatch: Mismatch) -> bool:
    """One line must be told right where it belongs, since an explanation names every line."""
    above, below = mismatch.text_around
    if mismatch.missing.total() == 1:
        claimed, printed = mismatch.reading.keys, mismatch.printed
        above, below = above[-1:] * (claimed == printed[1:]), below[:1] * (claimed == printed[:-1])
    texts = [*above, *below]
    return any(line_of(text).mentions(key) for key in mismatch.missing for text in texts)


def _may_hold_the_console_echo(mismatch: Mismatch) -> bool:
    """DevTools shows the last statement's value, often `undefined`, after the script and its microtasks."""
    if mismatch.missing or mismatch.extra != {ECHO: 1} or not mismatch.claim.has_a_value_per_line:
        return False
    lines = Attribution(mismatch.trial.traced).lines
    at_once = takewhile(lambda line: line.by is None or line.by.is_drained or line.by.span is None, lines)
    item = mismatch.reading.items[min(len(list(at_once)), len(mismatch.printed))]
    return item.part.text == "undefined"


class Guard(NamedTuple):
    """`applies` is only asked about the claims that `scope` admits."""

    scope: Callable[[Mismatch], bool]
    applies: Callable[[Mismatch], bool]
    ground: Ground


GUARDS = {
    "an exercise": Guard(_any_claim, _is_exercise, Ground.FRAGMENT),
    "code left out": Guard(_any_claim, _leaves_code_out, Ground.FRAGMENT),
    "stored earlier": Guard(_any_claim, _reads_storage, Ground.FRAGMENT),
    "hedged": Guard(_any_list, _is_hedged, Ground.HEDGED),
    "after a guess": Guard(_any_list, _follows_a_guess, Ground.HEDGED),
    "taken back": Guard(_any_list, _is_taken_back, Ground.HEDGED),
    "not output": Guard(_any_list, _lists_something_else, Ground.PARTIAL),
    "another engine": Guard(_any_list, _names_another_engine, Ground.OTHER_ENGINE),
    "about other code": Guard(_any_list, _may_be_about_other_code, Ground.UNREADABLE),
    "in no order": Guard(_any_list, _only_names_them, Ground.PARTIAL),
    "no clear end": Guard(_other_lines, _has_no_clear_end, Ground.UNREADABLE),
    "too long": Guard(_other_lines, _is_past_reading, Ground.UNREADABLE),
    "said to be partial": Guard(_other_lines, _is_said_to_be_partial, Ground.PARTIAL),
    "one line of many": Guard(_other_lines, _is_one_line_of_many, Ground.PARTIAL),
    "several demonstrations": Guard(_other_lines, _follows_another_answer, Ground.PARTIAL),
    "titles left out": Guard(_other_lines, _omits_only_titles, Ground.PARTIAL),
    "dialogs left out": Guard(_other_lines, _omits_only_dialogs, Ground.PARTIAL),
    "unfolded later": Guard(_other_lines, _is_unfolded, Ground.UNREADABLE),
    "the rest told elsewhere": Guard(_other_lines, _tells_the_rest_elsewhere, Ground.PARTIAL),
    "the console's echo": Guard(_other_lines, _may_hold_the_console_echo, Ground.UNREADABLE),
}
