"""The one locale that whatlogs knows is en-US, with no options."""

from whatlogs.engine.core import Realm, Value
from whatlogs.model.notices import Assumption, not_modelled


def require_default_locale(method: str, locales: Value, options: Value) -> None:
    if options is not None:
        raise not_modelled(f"{method}(locales, options)")
    if locales not in (None, "en", "en-US"):
        raise not_modelled(f"{method}(locales)")


def assume_default_locale(realm: Realm, locales: Value, options: Value) -> None:
    """Notes the assumption that a number's format needs: it depends on the machine unless the puzzle names a locale."""
    require_default_locale("toLocaleString", locales, options)
    if locales is None:
        realm.note(Assumption.TIME_ZONE)
