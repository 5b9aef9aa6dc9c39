"""What homework expects of the standard library, and would not get in a browser."""

import builtins
import functools
import os
import random
import subprocess
import threading
import time
from collections.abc import Callable, Iterable
from types import GeneratorType
from typing import Any


def adapt() -> None:
    # Every run begins from the same copy of memory.
    random.seed()
    vars(time)["sleep"] = lambda _seconds: None
    # They are there to clear the screen.
    vars(os)["system"] = lambda _command: 0
    vars(subprocess).update(call=lambda *_, **__: 0, run=lambda *_, **__: subprocess.CompletedProcess([], 0))
    # A thread is there for its larger stack.
    vars(threading)["stack_size"] = lambda _size=0: 0
    for name, method in {"start": lambda thread: thread.run(), "join": lambda *_, **__: None}.items():
        setattr(threading.Thread, name, method)
    # Recursion that passes through C uses the browser's stack, which overflows after a few hundred calls.
    vars(builtins).update(any=any_of, all=all_of, sum=listing(sum), min=listing(min), max=listing(max))
    vars(functools)["_lru_cache_wrapper"] = remembering


def any_of(items: Iterable[object]) -> bool:
    for item in items:  # noqa: SIM110
        if item:
            return True
    return False


def all_of(items: Iterable[object]) -> bool:
    for item in items:  # noqa: SIM110
        if not item:
            return False
    return True


def listing(reduce: Callable[..., Any]) -> Callable[..., Any]:
    """`reduce`, which is given a generator's items once they are all there."""

    def reduce_list(*values: Any, **options: Any) -> Any:
        if values and isinstance(values[0], GeneratorType):
            return reduce([item for item in values[0]], *values[1:], **options)
        return reduce(*values, **options)

    return reduce_list


def remembering(function: Callable[..., Any], size: int | None, _typed: bool, info: Any) -> Callable[..., Any]:
    """`lru_cache`, which here forgets nothing."""
    known: dict[object, Any] = {}
    hits = 0

    def call(*values: Any, **options: Any) -> Any:
        nonlocal hits
        key = (values, *options.items())
        if key in known:
            hits += 1
        else:
            known[key] = function(*values, **options)
        return known[key]

    vars(call).update(cache_clear=known.clear, cache_info=lambda: info(hits, len(known), size, len(known)))
    return call
