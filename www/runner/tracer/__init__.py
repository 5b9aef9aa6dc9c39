"""Runs one student's program, and records what it does. The format is `Entry` in src/program/recording.rs."""

import builtins
import contextlib
import json
import os
import shlex
import sys
import traceback
import types
from collections.abc import Callable
from typing import NoReturn

from . import library, streams, syntax
from .journal import Journal
from .monitor import Monitor

LONGEST_MESSAGE = 300
FAULTS: dict[type, str] = {RecursionError: "too-deep", IndexError: "bad-index", MemoryError: "out-of-memory"}


def run(settings_text: str, maze: memoryview, send: Callable[[str | None], object]) -> NoReturn:
    settings = json.loads(settings_text)
    journal = Journal(send)
    name = os.path.join(os.getcwd(), os.path.basename(settings["name"]) or "program.py")
    try:
        program = syntax.prepare(settings["source"], name)
    except (SyntaxError, ValueError, RecursionError) as error:
        message = getattr(error, "msg", str(error))
        journal.end({"unreadable": f"{type(error).__name__}: {message}"}, getattr(error, "lineno", None))

    monitor = Monitor(program, journal, settings["cells"], settings["seconds"])
    keyboard = streams.connect(journal, settings["input"], settings["mazeName"], bytes(maze))
    library.adapt()
    sys.argv = [os.path.basename(name), *split(settings["arguments"])]
    main = sys.modules["__main__"] = types.ModuleType("__main__")
    vars(main).update(__file__=name, __builtins__=builtins)
    setattr(builtins, syntax.INDEX_HOOK, monitor.on_index)

    monitor.start()
    try:
        exec(program.code, vars(main))
    except SystemExit as leaving:
        if isinstance(leaving.code, str):
            journal.write(leaving.code + "\n", is_output=False)
    except BaseException as error:
        report(error, name, monitor, keyboard, journal)
    flush_output()
    journal.end("finished")


def flush_output() -> None:
    """The program may have put a buffer of its own there."""
    with contextlib.suppress(Exception):
        sys.stdout.flush()


def split(arguments: str) -> list[str]:
    """As a shell does, but an apostrophe or a Windows path is no mistake."""
    try:
        return shlex.split(arguments.replace("\\", "\\\\"))
    except ValueError:
        return arguments.split()


def report(error: BaseException, name: str, monitor: Monitor, keyboard: streams.Keyboard, journal: Journal) -> NoReturn:
    monitor.stop()
    flush_output()
    lines = [line for frame, line in traceback.walk_tb(error.__traceback__) if frame.f_code.co_filename == name]
    line = monitor.line_of(error) or (lines[-1] if lines else None)
    if isinstance(error, ModuleNotFoundError):
        journal.end({"missing-module": (error.name or "").split(".")[0]}, line)
    if keyboard.is_misfed(error, line):
        journal.end({"wanted-input": keyboard.question}, line)
    message = traceback.TracebackException(type(error), error, monitor.last_link(error), limit=0, compact=True)
    text = next(message.format_exception_only()).strip()[:LONGEST_MESSAGE]
    journal.end({FAULTS.get(type(error), "crashed"): text}, line, monitor.entries_before(error))
