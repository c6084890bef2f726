"""Puts a difference between runtimes into words."""

from collections.abc import Callable

from whatlogs.analysis.comparison.differences import Difference
from whatlogs.analysis.comparison.groups import Group
from whatlogs.render.explanation import reason_sentences
from whatlogs.render.text import shortened
from whatlogs.render.walkthrough.names import Names
from whatlogs.render.wording import Wording

QUOTED_LENGTH, ERROR_LENGTH = 40, 100


def group_title(group: Group, words: Wording) -> str:
    return words("trace.item-separator").join(solution.runtime for solution in group.solutions)


def difference_sentence(
    found: Difference, base: Group, other: Group, words: Wording, title: Callable[[Group, Wording], str] = group_title
) -> str:
    texts = [shortened(text, ERROR_LENGTH if found.kind == "throws" else QUOTED_LENGTH) for text in found.texts]
    key = f"compare.{found.kind}" if found.is_known else f"compare.unknown.{found.kind}"
    sentence = words(key, base=title(base, words), other=title(other, words), texts=texts, number=found.position + 1)
    if found.explained:
        causes, reason = found.explained
        earlier = next(line.text for line in causes.lines if line.text in found.texts)
        first = words("answer.quoted", text=shortened(earlier, QUOTED_LENGTH))
        sentence = " ".join([sentence, *reason_sentences(reason, Names(words, causes.state), first)[-1:]])
    return sentence + words("compare.likeliest-only") if found.likeliest_only else sentence
