"""How a list of claimed values departs from the real one, where that can be told."""

from __future__ import annotations

import re
from collections import Counter
from difflib import SequenceMatcher

from whatlogs.model.verdicts import Ground
from whatlogs.notes.reading.lines import is_one_word
from whatlogs.notes.reading.tokens import Key, contains, depth_after
from whatlogs.notes.reading.vocabulary import Vocabulary, is_value, reorders_keys

NEAR_SPELLING = 0.8
ENGINE_ERROR = re.compile(r"(?:uncaught )?(?:type|reference|range|syntax)error\b")
MEANINGFUL = frozenset({"[", "]", "{", "}", "-", "not", "no", "不", "未", "没"})


def is_paraphrase(claimed: list[Key], real: list[Key], vocabulary: Vocabulary) -> bool:
    """Right, with some labels shortened or lengthened: `1` for `1: sync`, `setImmediate` for `immediate`."""
    if len(claimed) != len(real) or len(real) < 2:
        return False
    pairs = [(ours, theirs) for ours, theirs in zip(claimed, real, strict=True) if ours != theirs]
    return all(pair[0] not in vocabulary.printed and _paraphrases(*pair) and _keeps_the_values(*pair) for pair in pairs)


def _keeps_the_values(claimed: Key, real: Key) -> bool:
    """Whether a paraphrase differs only in its label, or leaves out what follows one. `1` is not `-1` or `[1, 2]`."""
    if claimed == real[: len(claimed)] and not is_value(claimed[0]) and not depth_after(claimed):
        return True
    ours, theirs = (
        Counter(token for token in key if is_value(token) or token in MEANINGFUL) for key in (claimed, real)
    )
    return ours == theirs or (not ours and all(map(str.isdigit, theirs)))


def _paraphrases(claimed: Key, real: Key) -> bool:
    if _differs_in_marks(claimed, real):
        return False
    ours, theirs = "".join(claimed), "".join(real)
    wordy = min(len(ours), len(theirs)) > 3 and (ours in theirs or theirs in ours) and abs(len(ours) - len(theirs)) > 2
    return ours == theirs or wordy or contains(real, claimed) or (contains(claimed, real) and not real[0].isdigit())


def _differs_in_marks(claimed: Key, real: Key) -> bool:
    return claimed != real and "".join(claimed).rstrip("!?") == "".join(real).rstrip("!?")


def _misspells(claimed: Key, real: Key) -> bool:
    ours, theirs = "".join(claimed), "".join(real)
    if _differs_in_marks(claimed, real):
        return True
    plain = ours.isalnum() and theirs.isalnum() and not _paraphrases(claimed, real)
    return plain and SequenceMatcher(None, ours, theirs).ratio() >= NEAR_SPELLING


def fault_in(claimed: list[Key], real: list[Key], vocabulary: Vocabulary) -> Ground | None:
    """None if the claim cannot be related to the output well enough to say."""
    if claimed == real or not claimed or not real:
        return None
    if Counter(claimed) == Counter(real):
        return Ground.ORDER
    unknown = [key for key in claimed if key not in vocabulary.printed]
    shared = (Counter(claimed) & Counter(real)).total()
    if len(claimed) == len(real):
        pairs = [(ours, theirs) for ours, theirs in zip(claimed, real, strict=True) if ours != theirs]
        if all(vocabulary.differs_in_values(*pair) for pair in pairs):
            return Ground.VALUE
        if 2 * shared >= len(real) and all(pair[0] in unknown and _misspells(*pair) for pair in pairs):
            return Ground.SPELLING
    # A word before the first value is a label.
    if shared == len(real) and claimed[0] not in unknown and all(map(is_one_word, unknown)):
        return Ground.EXTRA_LINES
    if any(_paraphrases(key, line) or reorders_keys(key, line) for key in unknown for line in vocabulary.printed):
        return None
    if not all(
        vocabulary.is_believable(key) or ENGINE_ERROR.match(" ".join(key)) for key in unknown
    ) or 2 * shared < len(real):
        return None
    if shared == len(claimed):
        return Ground.MISSING_LINES
    return Ground.EXTRA_LINES if shared == len(real) else Ground.DIFFERENT
