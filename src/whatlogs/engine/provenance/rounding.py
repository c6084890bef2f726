"""Works out in decimal what floating-point arithmetic has rounded."""

from decimal import Decimal

EXACT = {"+": Decimal.__add__, "-": Decimal.__sub__, "*": Decimal.__mul__}


def exact_result(operator: str, first: float, second: float, result: float) -> str | None:
    """The result that a reader expects, if it is not `result` and is short enough to be expected."""
    exact = EXACT[operator](Decimal(repr(first)), Decimal(repr(second))).normalize()
    if exact == Decimal(repr(result)) or len(exact.as_tuple().digits) > (20 if result.is_integer() else 12):
        return None
    return f"{exact:f}"
