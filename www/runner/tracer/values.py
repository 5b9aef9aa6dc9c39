"""A value in a few characters, and the whole numbers in it that may be a row or a column. None of the program's own
code is run for that."""

from enum import Enum
from types import MemberDescriptorType
from typing import Any

LONGEST_TEXT = 24
MOST_PARTS = 4
MOST_FIELDS = 16
LARGEST_NUMBER = 1 << 30


def brief(value: Any, depth: int = 2) -> str | None:
    """None for what is too large to show, such as the maze."""
    kind = type(value)
    if kind is int:
        return str(value) if abs(value) < LARGEST_NUMBER else None
    if value is None or kind in (bool, float, complex):
        return repr(value)
    if kind is str:
        return ascii(value) if len(value) <= LONGEST_TEXT else None
    if isinstance(value, Enum):
        return value.name
    is_sequence = isinstance(value, (tuple, list))
    parts = value if is_sequence else fields(value).values()
    if depth == 0 or len(parts) > MOST_PARTS or not (is_sequence or parts):
        return None
    texts = [brief(part, depth - 1) for part in parts]
    if None in texts:
        return None
    inside = ", ".join(filter(None, texts))
    text = f"[{inside}]" if kind is list else f"({inside})" if kind is tuple else f"{kind.__name__}({inside})"
    return text if len(text) <= LONGEST_TEXT else None


def result(value: Any) -> tuple[str, bool]:
    """A returned value, and whether it tells of success, as far as its truth can."""
    is_collection = isinstance(value, (list, tuple, set, dict, str))
    text = brief(value) or (f"{type(value).__name__} of {len(value)}" if is_collection else type(value).__name__)
    if type(value) is tuple and value and type(value[0]) is bool:
        return text, value[0]
    return text, bool(value) if is_collection or isinstance(value, (int, float)) else value is not None


def fields(value: Any) -> dict[str, Any]:
    kind = type(value)
    if kind is dict:
        own = value
    elif kind.__module__ != "__main__":
        return {}
    elif kind.__dictoffset__:
        own = object.__getattribute__(value, "__dict__")
    else:
        slots = [name for name, it in vars(kind).items() if isinstance(it, MemberDescriptorType)]
        own = {name: getattr(value, name, None) for name in slots}
    return own if len(own) <= MOST_FIELDS and all(type(name) is str for name in own) else {}


def find_numbers(name: str, value: Any, found: dict[str, int], depth: int = 2) -> None:
    """Adds each under the expression that gives it, such as `cell[0]` or `self.here.row`."""
    if type(value) is int:
        if abs(value) < LARGEST_NUMBER:
            found[name] = value
    elif depth == 0:
        return
    elif isinstance(value, (tuple, list)):
        if 2 <= len(value) <= 3 and type(value[0]) is int and type(value[1]) is int:
            names = getattr(type(value), "_fields", None)
            for place in (0, 1):
                find_numbers(f"{name}.{names[place]}" if names else f"{name}[{place}]", value[place], found, 0)
        elif value and depth == 2:
            # A path, which ends where the call is.
            find_numbers(f"{name}[-1]", value[-1], found, 1)
    else:
        for field, part in fields(value).items():
            find_numbers(f"{name}.{field}", part, found, depth - 1)
