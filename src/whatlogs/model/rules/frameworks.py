"""Rules of Vue and React. The user's own library runs; these only name what it is seen to do."""

from whatlogs.model.rules import Origin, Rule


class FrameworkRule(Rule):
    VUE_BATCHES_UPDATES = "vue-batches-updates", Origin.VUE
    NEXT_TICK_FOLLOWS_THE_FLUSH = "next-tick-follows-the-flush", Origin.VUE
    REACT_BATCHES_UPDATES = "react-batches-updates", Origin.REACT
    EFFECTS_FOLLOW_THE_RENDER = "effects-follow-the-render", Origin.REACT
