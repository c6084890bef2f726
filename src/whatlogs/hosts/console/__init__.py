"""`console`, and values as text. The formatters for objects are imported when a puzzle first prints one."""

from whatlogs.hosts.console.lines import format_values, inspect, uncaught_text
from whatlogs.hosts.console.methods import console_blueprint
from whatlogs.hosts.console.text import PrintsItself, without_stack_frames

__all__ = ["PrintsItself", "console_blueprint", "format_values", "inspect", "uncaught_text", "without_stack_frames"]
