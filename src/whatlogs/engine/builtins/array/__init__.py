"""The `Array` class: https://tc39.es/ecma262/#sec-array-objects"""

from whatlogs.engine.builtins.array import callbacks, copying, creation, mutation, reading, sorting
from whatlogs.engine.builtins.array.elements import array_create
from whatlogs.engine.core import Blueprint, ClassBlueprint, JSObject, Realm, Value
from whatlogs.engine.core.arrays import Array
from whatlogs.engine.core.errors import range_error
from whatlogs.engine.core.operations import get_prototype_from_constructor
from whatlogs.engine.core.values import ITERATOR, UNSCOPABLES
from whatlogs.model.messages import Message

ARRAY = ClassBlueprint("Array", allocate_prototype=Array)
VALUES = reading.VALUES
UNSCOPABLE = Blueprint("Array.prototype[Symbol.unscopables]", parent=None, enumerable=True)


@ARRAY.constructor(length=1, callable=True)
def construct(realm: Realm, new_target: JSObject | None, *items: Value) -> Value:
    prototype = get_prototype_from_constructor(realm, new_target, ARRAY.prototype)
    if len(items) != 1 or type(length := items[0]) is not float:
        return Array(realm, prototype, items)
    if not length.is_integer():
        raise range_error(Message.ARRAY_LENGTH())
    array = array_create(realm, length)
    array.prototype = prototype
    return array


for _name in (
    *("at", "copyWithin", "entries", "fill", "find", "findIndex", "findLast", "findLastIndex", "flat", "flatMap"),
    *("includes", "keys", "toReversed", "toSorted", "toSpliced", "values"),
):
    UNSCOPABLE.value(_name, True)

ARRAY.include(creation.FUNCTIONS)
ARRAY.species()
ARRAY.prototype.include(callbacks.METHODS, copying.METHODS, mutation.METHODS, reading.METHODS, sorting.METHODS)
ARRAY.prototype.link("values", VALUES)
ARRAY.prototype.link(ITERATOR, VALUES)
ARRAY.prototype.link(UNSCOPABLES, UNSCOPABLE, writable=False)
