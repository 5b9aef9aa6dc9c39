"""The program's files, its input and its output."""

import builtins
import codecs
import io
import os
import re
import sys
from typing import Any

from .journal import Journal

MAZE_FILE = "/tmp/maze"
# A program may ask again whatever goes wrong.
MOST_UNANSWERED = 5
ASKS_FOR_FILE = re.compile(r"file|\.txt|name of|maze name|datei|fichier|archivo|arquivo", re.IGNORECASE)
ASKS_FOR_PAUSE = re.compile(r"\bpress\b|\bhit\b|any key|to continue", re.IGNORECASE)
# A program may ask whether such a file is there, so as not to overwrite it.
NAMES_A_RESULT = re.compile(r"out|sol|result|\.log", re.IGNORECASE)


class Screen(io.RawIOBase):
    def __init__(self, journal: Journal, is_output: bool) -> None:
        self.journal = journal
        self.is_output = is_output
        self.decoder = codecs.getincrementaldecoder("utf-8")("replace")

    def writable(self) -> bool:
        return True

    def write(self, data: Any) -> int:
        self.journal.write(self.decoder.decode(bytes(data)), self.is_output)
        return len(data)


class Keyboard(io.RawIOBase):
    """What the user typed. If that is nothing, it guesses: the maze's name where one is asked for, or else the maze."""

    def __init__(self, journal: Journal, typed: str, maze_name: str, maze: bytes) -> None:
        self.journal = journal
        self.maze_name = maze_name
        self.is_empty = not typed
        self.text = io.BytesIO(typed.encode() or maze)
        self.has_guessed = False
        self.has_named_maze = False
        self.question = ""
        self.unanswered = 0

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        count = self.text.readinto(buffer)
        if self.is_empty and count and not self.has_guessed:
            self.has_guessed = True
            self.journal.add({"read": ""})
        return count

    def withhold_maze(self) -> None:
        if self.is_empty:
            self.text.seek(0, io.SEEK_END)

    def ask(self, prompt: object = "") -> str:
        self.question = str(prompt).strip() or self.journal.last_write.strip().rpartition("\n")[2]
        self.journal.last_write = ""
        answer = self.answer()
        self.journal.add({"prompt": [self.journal.count(str(prompt)), self.journal.count(answer or "")]})
        self.unanswered += answer is None
        if self.unanswered > MOST_UNANSWERED:
            self.journal.end({"wanted-input": self.question[:200]}, sys._getframe(1).f_lineno)
        if answer is None:
            raise EOFError("EOF when reading a line")
        return answer

    def answer(self) -> str | None:
        is_pause = ASKS_FOR_PAUSE.search(self.question)
        if self.is_empty and not self.has_guessed:
            if ASKS_FOR_FILE.search(self.question) and not self.has_named_maze:
                self.has_named_maze = True
                return self.maze_name
            if is_pause and "maze" not in self.question.lower():
                return ""
        line = sys.stdin.readline()
        return line.removesuffix("\n") if line or is_pause else None


def connect(journal: Journal, typed: str, maze_name: str, maze: bytes) -> Keyboard:
    keyboard = Keyboard(journal, typed, maze_name, maze)
    sys.stdin = io.TextIOWrapper(io.BufferedReader(keyboard), encoding="utf-8")
    screens: list[Any] = [Screen(journal, True), Screen(journal, False)]
    sys.stdout, sys.stderr = (io.TextIOWrapper(it, "utf-8", "replace", write_through=True) for it in screens)
    vars(sys).update(__stdin__=sys.stdin, __stdout__=sys.stdout, __stderr__=sys.stderr)
    vars(builtins)["input"] = keyboard.ask
    serve_maze(journal, keyboard, maze_name, maze)
    return keyboard


def serve_maze(journal: Journal, keyboard: Keyboard, maze_name: str, maze: bytes) -> None:
    """Every file that is not there is the maze."""
    real_open = open
    exists = os.path.exists
    with open(MAZE_FILE, "wb") as file:
        file.write(maze)
    # For a program that lists its folder.
    os.symlink(MAZE_FILE, os.path.basename(maze_name).strip(".")[:60] or "maze.txt")
    names: set[str] = set()

    def open_file(file: Any, mode: str = "r", *more: Any, **options: Any) -> Any:
        if file in (0, "/dev/stdin"):
            return sys.stdin.buffer if "b" in mode else sys.stdin
        if isinstance(file, int):
            return real_open(file, mode, *more, **options)
        name = os.fsdecode(file)
        if "r" in mode and (not exists(name) or os.path.realpath(name) == MAZE_FILE):
            if name not in names and len(names) < 10:
                names.add(name)
                journal.add({"read": ascii(name)[:200]})
            keyboard.withhold_maze()
            file = MAZE_FILE
        return real_open(file, mode, *more, **options)

    def may_be_maze(path: Any) -> bool:
        name = os.path.basename(str(path))
        return "." in name and not exists(path) and not NAMES_A_RESULT.search(name)

    is_file = os.path.isfile
    vars(builtins)["open"] = vars(io)["open"] = open_file
    vars(os.path).update(exists=lambda path: exists(path) or may_be_maze(path))
    vars(os.path).update(isfile=lambda path: is_file(path) or may_be_maze(path))
