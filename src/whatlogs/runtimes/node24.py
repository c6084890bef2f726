"""Node 24, which the defaults of a profile's parts describe."""

from whatlogs.model.profile import Family, Profile
from whatlogs.model.profile.console import ConsoleStyle
from whatlogs.model.profile.engine import Engine

PROFILE = Profile("node", "Node 24", Family.NODE, names="node24", engine=Engine(), console=ConsoleStyle())
