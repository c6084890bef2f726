from whatlogs.model.rules.frameworks import FrameworkRule

SENTENCES: dict[str, str] = {
    FrameworkRule.VUE_BATCHES_UPDATES: (
        "Vue does not update at once. The first change queues one microtask, the flush, which runs the watchers and "
        "renders for all the changes so far. In Vue 2, nextTick callbacks queue or join that same microtask."
    ),
    FrameworkRule.NEXT_TICK_FOLLOWS_THE_FLUSH: (
        "While a flush is pending, Vue 3's nextTick waits for it. So it sees the new page, and comes after the "
        "microtasks that were queued before the flush ended."
    ),
    FrameworkRule.REACT_BATCHES_UPDATES: (
        "Setting state, or calling a root's render, only schedules a render. React does it later, once for all the "
        "updates so far, and until then the state is unchanged."
    ),
    FrameworkRule.EFFECTS_FOLLOW_THE_RENDER: (
        "Effects run after their render has reached the page: layout effects first, then those of useEffect. Within "
        "each kind, a child's run before its parent's."
    ),
}
