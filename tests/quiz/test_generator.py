"""Generated puzzles are repeatable, readable and solvable. tests/differential compares them with real runtimes."""

import hashlib
import re
from pathlib import Path

import pytest

from whatlogs import solve
from whatlogs.quiz.generator import TOPICS, generate, topics_for
from whatlogs.quiz.levels import Level
from whatlogs.runtimes import BROWSER, COMPARED, NODE

LIBRARY = Path(__file__).parents[2] / "puzzles"
SIGNS_OF_TOPIC = {
    "basics": r"setTimeout|\.then|queueMicrotask",
    "timers": r"setTimeout|setInterval|for \(",
    "promises": r"Promise",
    "async-await": r"async|await",
    "generators": r"function\*|for await",
    "node": r"process\.|setImmediate|EventEmitter|EventTarget",
    "browser": r"postMessage|postTask",
    "dom": r"addEventListener|MutationObserver",
    "errors": r"new Error",
}
FEATURES = (
    *("setInterval", "clearTimeout", "nextTick", "setImmediate", "queueMicrotask", ".catch(", ".finally(", "throw "),
    *("Promise.all(", "Promise.race(", "Promise.any(", "Promise.allSettled(", "then(resolve)", "return await"),
    *("async function*", "yield*", "for await", "EventEmitter", "EventTarget", ".click()", "@click"),
)

each_runtime = pytest.mark.parametrize("runtime", COMPARED)


def labels(text):
    return re.findall(r"'([A-Z])'", text)


def sample(runtime, seeds):
    topics = (None, *topics_for(runtime))
    return [generate(seed, runtime, level, topic) for seed in range(seeds) for level in Level for topic in topics]


def test_seeds_give_the_same_puzzles_everywhere():
    """People share seeds. The digest changes only when the generator is meant to."""
    text = "".join(puzzle for runtime in COMPARED for puzzle in sample(runtime, 1))
    assert hashlib.sha256(text.encode()).hexdigest()[:12] == "0d1c4e429be2"


def test_seeds_give_different_puzzles():
    assert len({generate(seed, NODE, Level.MEDIUM) for seed in range(-50, 50)}) == 100


@each_runtime
def test_puzzles_are_solved_in_the_runtime_that_they_name(runtime):
    for text in sample(runtime, 2):
        answer = solve(text)
        assert (answer.runtime, answer.message, answer.complete) == (runtime, None, True), text
        assert all(len(outcome.lines) >= 2 and not outcome.endless for outcome in answer.outcomes), text


@each_runtime
def test_puzzles_are_laid_out_tidily(runtime):
    for text in sample(runtime, 5):
        assert len(set(labels(text))) == len(labels(text)) >= 3, text
        assert text.isascii() and "\n\n\n" not in text, text
        assert all(re.fullmatch(r"(?:(?:  )*\S.*(?<! ))?", line) and len(line) <= 88 for line in text.split("\n")), text


@pytest.mark.parametrize("level", Level)
def test_reading_the_labels_down_the_page_is_seldom_the_answer(level):
    texts = [generate(seed, BROWSER, level) for seed in range(30)]
    assert sum(solve(text).outcomes[0].lines == labels(text) for text in texts) <= 1


def test_harder_puzzles_are_longer():
    sizes = [sum(len(labels(generate(seed, NODE, level))) for seed in range(20)) for level in Level]
    assert sizes == sorted(set(sizes))


def test_every_feature_turns_up():
    text = "".join(sample(NODE, 10) + sample(BROWSER, 10))
    assert [feature for feature in FEATURES if feature not in text] == []


@each_runtime
def test_puzzles_keep_to_their_topic(runtime):
    for topic in topics_for(runtime):
        for level in Level:
            assert re.search(SIGNS_OF_TOPIC[topic], generate(7, runtime, level, topic)), (topic, level)


def test_topics_are_folders_of_the_library():
    assert all((LIBRARY / topic).is_dir() for topic in TOPICS)


@pytest.mark.parametrize(("runtime", "topic"), [(NODE, "dom"), (BROWSER, "node"), (NODE, "x")])
def test_topic_that_the_runtime_lacks_is_refused(runtime, topic):
    with pytest.raises(ValueError, match=f"not '{topic}'"):
        generate(0, runtime, Level.EASY, topic)
