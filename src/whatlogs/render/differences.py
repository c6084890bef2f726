"""Puts a difference between runtimes into words."""

from collections.abc import Callable, Iterator

from whatlogs.analysis.comparison.counterparts import Counterparts
from whatlogs.analysis.comparison.differences import Difference
from whatlogs.analysis.comparison.groups import Group
from whatlogs.model.results import Solution
from whatlogs.render.explanation import reason_sentences
from whatlogs.render.text import shortened
from whatlogs.render.walkthrough.names import Names
from whatlogs.render.wording import Wording
from whatlogs.runtimes import COUNTERPARTS

QUOTED_LENGTH, ERROR_LENGTH = 40, 100


def group_title(group: Group, words: Wording) -> str:
    return words("trace.item-separator").join(solution.runtime for solution in group.solutions)


def difference_sentence(
    found: Difference, base: Group, other: Group, words: Wording, title: Callable[[Group, Wording], str] = group_title
) -> str:
    if found.rule or found.explained:  # those with traits have their own reason, in `trait_sentences`
        other = Group([each for each in other.solutions if not each.traits])
    texts = [shortened(text, ERROR_LENGTH if found.kind == "throws" else QUOTED_LENGTH) for text in found.texts]
    key = f"compare.{found.kind}" if found.is_known else f"compare.unknown.{found.kind}"
    sentence = words(key, base=title(base, words), other=title(other, words), texts=texts, number=found.position + 1)
    if found.explained:
        causes, reason = found.explained
        earlier = next(line.text for line in causes.lines if line.text in found.texts)
        first = words("answer.quoted", text=shortened(earlier, QUOTED_LENGTH))
        sentence = " ".join([sentence, *reason_sentences(reason, Names(words, causes.state), first)[-1:]])
    return sentence + words("compare.likeliest-only") if found.likeliest_only else sentence


def trait_sentences(group: Group, words: Wording) -> Iterator[str]:
    """Why the group's runtimes depart from their counterparts."""
    traits = dict.fromkeys(
        (trait, each.runtime.profile.title, COUNTERPARTS[each.runtime].profile.title)
        for each in group.solutions
        for trait in each.traits
    )
    return (words(f"compare.trait.{trait}", new=new, old=old) for trait, new, old in traits)


def agreement_sentences(groups: list[Group], counterparts: Counterparts, words: Wording) -> Iterator[str]:
    """Says that all runtimes agree, or else which of those that have no column agree with their counterparts."""
    all_agree = len(groups) == 1 and bool(groups[0].solution.runs)
    if all_agree:
        doubt = groups[0].doubt or Group(counterparts.alike).doubt
        key = "compare.agree/shown" if counterparts.reworded else "compare.agree"
        yield words(f"compare.agree/{doubt}" if doubt else key)
    if counterparts.alike and (counterparts.reworded or not all_agree):
        pairs = (words("compare.pair", new=each.runtime, old=COUNTERPARTS[each.runtime]) for each in counterparts.alike)
        key = "compare.alike/so-far" if Group(counterparts.alike).doubt else "compare.alike"
        yield words(key, pairs=words("trace.item-separator").join(pairs))
    sentences = (_reworded_sentence(usual, own, words) for usual, own in counterparts.reworded)
    yield from dict.fromkeys(sentences)


def _reworded_sentence(usual: Solution, own: Solution, words: Wording) -> str:
    titles = {"new": own.runtime.profile.title, "old": usual.runtime.profile.title}
    ours, theirs = ([*each.runs[0].outcome.lines, *each.runs[0].outcome.errors] for each in (usual, own))
    example = next((line for usual_line, line in zip(ours, theirs, strict=False) if line != usual_line), None)
    if example is None:
        return words("compare.reworded/perhaps", **titles)
    return words("compare.reworded", text=shortened(example, ERROR_LENGTH), **titles)
