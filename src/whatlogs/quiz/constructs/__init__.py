"""Everything that a generated puzzle can contain. Topics are named after the folders of the puzzle library."""

from whatlogs.quiz.constructs import async_functions, browser, errors, generators, listeners, node, promises, timers

CONSTRUCTS = (
    *timers.CONSTRUCTS,
    *promises.CONSTRUCTS,
    *async_functions.CONSTRUCTS,
    *generators.CONSTRUCTS,
    *node.CONSTRUCTS,
    *browser.CONSTRUCTS,
    *listeners.CONSTRUCTS,
    *errors.CONSTRUCTS,
)
