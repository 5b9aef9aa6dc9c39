"""The recording, which goes to the page in batches, so that a run that is killed leaves most of it."""

import json
import os
from collections.abc import Callable
from typing import NoReturn

BATCH = 256
MOST_OUTPUT = 4 << 20
# Past this many, what is printed joins what was printed before.
MOST_WRITES = 200_000


class Journal:
    def __init__(self, send: Callable[[str | None], object]) -> None:
        self.send = send
        self.entries: list[object] = []
        self.sent = 0
        # The lines that have run since the last entry.
        self.lines: list[int] = []
        self.printed = 0
        self.writes = 0
        self.unsent: list[str] = []
        self.last_write = ""
        # Called when the output passes its limit.
        self.on_overflow: Callable[[], object] = lambda: None
        self.encode = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode

    def settle(self) -> int:
        """Gives the number of entries so far."""
        if self.unsent:
            self.entries.append({"print": "".join(self.unsent)})
            self.unsent.clear()
        if self.lines:
            self.entries.append({"lines": self.lines[:]})
            self.lines.clear()
        return self.sent + len(self.entries)

    def add(self, entry: object) -> None:
        self.settle()
        self.entries.append(entry)
        if len(self.entries) >= BATCH:
            self.flush()

    def flush(self) -> None:
        self.sent = self.settle()
        if self.entries:
            self.send(self.encode(self.entries))
            self.entries.clear()

    def count(self, text: str) -> str:
        """The text as JSON can hold it, unless it is too much."""
        self.printed += len(text)
        if self.printed > MOST_OUTPUT:
            self.on_overflow()
        return text if text.isascii() else text.encode(errors="replace").decode()

    def write(self, text: str, is_output: bool = True) -> None:
        text = self.count(text)
        if not is_output:
            self.add({"aside": text})
        elif text:
            if self.lines and self.writes < MOST_WRITES:
                self.writes += 1
                self.settle()
            self.unsent.append(text)
            if not text.isspace():
                self.last_write = text

    def end(self, how: object, line: int | None = None, entries: int | None = None) -> NoReturn:
        """Nothing is raised, which a bare `except:` would swallow, and no deep traceback is freed, which is fatal."""
        self.add({"end": {"how": how, "line": line, "entries": entries}})
        self.flush()
        self.send(None)
        os._exit(0)
