"""The browser's own `URL`, behind the part of `pywhatwgurl`'s interface that the hosts use."""

import json
from urllib.parse import quote_plus

import whatlogs_host


class URL:
    """Has an attribute for each part of a URL, such as `href` and `search`."""

    def __init__(self, url: str, base: str | None = None) -> None:
        self._take(whatlogs_host.parseUrl(url, base))

    @staticmethod
    def can_parse(url: str, base: str | None = None) -> bool:
        return json.loads(whatlogs_host.parseUrl(url, base)) is not None

    def __setattr__(self, part: str, value: str) -> None:
        self._take(whatlogs_host.changeUrl(vars(self)["href"], part, value))

    def _take(self, reply: str) -> None:
        if (parts := json.loads(reply)) is None:
            raise ValueError("Invalid URL")
        vars(self).update(parts)


class URLSearchParams:
    """A list of names and values, which starts empty."""

    def __init__(self) -> None:
        self._pairs: list[tuple[str, str]] = []

    @property
    def size(self) -> int:
        return len(self._pairs)

    def entries(self) -> list[tuple[str, str]]:
        return self._pairs

    def append(self, name: str, value: str) -> None:
        self._pairs.append((name, value))

    def set(self, name: str, value: str) -> None:
        first = next((index for index, pair in enumerate(self._pairs) if pair[0] == name), self.size)
        self.delete(name)
        self._pairs.insert(first, (name, value))

    def delete(self, name: str, value: str | None = None) -> None:
        self._pairs = [pair for pair in self._pairs if pair[0] != name or value not in (None, pair[1])]

    def has(self, name: str, value: str | None = None) -> bool:
        return any(value in (None, each) for each in self.get_all(name))

    def get_all(self, name: str) -> list[str]:
        return [value for key, value in self._pairs if key == name]

    def sort(self) -> None:
        self._pairs.sort(key=lambda pair: pair[0].encode("utf-16-be"))

    def __str__(self) -> str:
        return "&".join(f"{_encode(name)}={_encode(value)}" for name, value in self._pairs)


def _encode(text: str) -> str:
    return quote_plus(text, safe="*").replace("~", "%7E")
