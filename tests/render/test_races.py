import pytest

from whatlogs.analysis.races import race_between
from whatlogs.model.choices import Decision, Variation, setting
from whatlogs.model.results import Outcome, Run
from whatlogs.render.races import worded_race
from whatlogs.render.wording import Wording, languages

POOL, FRAME = Decision(Variation.POOL_JOB, 0, 2), Decision(Variation.FRAME, 0, 1)


def sentence(ours, theirs, language="en"):
    runs = Run(Outcome(["a", "b"], [], False), ours), Run(Outcome(["b", "a"], [], False), theirs)
    return worded_race(race_between(*runs), Wording(language))


@pytest.mark.parametrize("language", languages())
def test_every_variation_has_its_own_cause(language):
    assert len({sentence((), (setting(each, 2),), language) for each in Variation}) == len(Variation)


def test_a_cause_is_named_once_and_only_if_it_sets_the_runs_apart():
    assert sentence((FRAME,), (FRAME, POOL, POOL._replace(ordinal=1))) == (
        'A race: here "b" comes before "a". The order depends on how long each of the thread pool\'s jobs takes.'
    )
