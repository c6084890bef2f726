"""The installed version. It has a module to itself because `importlib.metadata` is slow to load."""

from importlib.metadata import version

VERSION = version("whatlogs")
