"""SpiderMonkey, the engine of Firefox: how it words its errors, and what else it does its own way."""

from whatlogs.model.messages import Message, MessageTable
from whatlogs.model.profile.engine import Engine

MESSAGES = MessageTable(own={}, shared=(Message.NOT_DEFINED,))

ENGINE = Engine(messages=MESSAGES)
