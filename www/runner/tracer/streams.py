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
LONGEST_QUESTION = 200
IS_QUESTION = re.compile(r"[:?>]$|enter|press", re.IGNORECASE)
ASKS_FOR_FILE = re.compile(r"file|\.txt|name of|maze name|datei|fichier|archivo|arquivo", re.IGNORECASE)
ASKS_FOR_PAUSE = re.compile(r"^(?!.*(paste|type|rows|lines)).*(\bpress\b|\bhit\b|any key|to continue)", re.IGNORECASE)
ASKS_FOR_MAZE = re.compile(
    r"^(?!.*(start|\bend|exit|goal|again|y/n|choice|choose))(.*(maze|grid|matrix|row|col|line|size|height|width|dim)|$)",
    re.IGNORECASE,
)
# A program may ask whether such a file is there, so as not to overwrite it.
NAMES_A_RESULT = re.compile(r"(?<![a-z])(out|output|solution|solved|results?|log)(?![a-z])", re.IGNORECASE)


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
    """What the user typed. If that is nothing, it guesses what is asked for: the maze, its name, or only Enter."""

    def __init__(self, journal: Journal, typed: str, maze_name: str, maze: bytes) -> None:
        self.journal = journal
        self.maze_name = maze_name
        self.is_empty = not typed
        self.text = io.BytesIO(typed.encode() or maze)
        self.has_guessed = False
        self.has_named_maze = False
        # A closing `input()` takes a line too, so the maze is read only once most of them are taken.
        self.lines_to_take = maze.count(b"\n") // 2 + 1
        self.is_asking = False
        self.question = ""
        self.asking_line = 0
        self.unanswered = 0

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        count = self.text.readinto(buffer)
        if self.is_empty and count and not self.has_guessed:
            self.has_guessed = True
            if not self.is_asking:
                self.journal.add({"read": ""})
        return count

    def withhold_maze(self) -> None:
        if self.is_empty:
            self.text.seek(0, io.SEEK_END)

    def ask(self, prompt: object = "") -> str:
        printed = self.journal.last_write.strip().rpartition("\n")[2][-LONGEST_QUESTION:]
        self.question = str(prompt).strip()[-LONGEST_QUESTION:] or (printed if IS_QUESTION.search(printed) else "")
        self.journal.last_write = ""
        self.asking_line = sys._getframe(1).f_lineno
        answer = self.guess() if self.is_empty else self.read_line()
        self.journal.add({"prompt": [self.journal.count(str(prompt)), self.journal.count(answer or "")]})
        if answer is not None or ASKS_FOR_PAUSE.search(self.question):
            return answer or ""
        self.unanswered += 1
        if self.unanswered > MOST_UNANSWERED:
            self.journal.end({"wanted-input": self.question}, self.asking_line)
        raise EOFError("EOF when reading a line")

    def read_line(self) -> str | None:
        self.is_asking = True
        line = sys.stdin.readline()
        self.is_asking = False
        return line.removesuffix("\n") if line else None

    def guess(self) -> str | None:
        if not self.has_guessed:
            if ASKS_FOR_FILE.search(self.question) and not self.has_named_maze:
                self.has_named_maze = True
                return self.maze_name
            if ASKS_FOR_PAUSE.search(self.question) or not ASKS_FOR_MAZE.search(self.question):
                return None
        line = self.read_line()
        self.lines_to_take -= 1
        if line is not None and self.lines_to_take == 0:
            self.journal.add({"read": ""})
        return line

    def is_misfed(self, error: BaseException, line: int | None) -> bool:
        """Whether the error may be that of a wrong guess."""
        is_of_input = line == self.asking_line or "invalid literal" in str(error)
        return isinstance(error, EOFError) or (isinstance(error, ValueError) and self.has_guessed and is_of_input)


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
        is_maze = os.path.realpath(name) == MAZE_FILE
        if is_maze and "w" in mode:
            os.remove(name)
        elif "r" in mode and (is_maze or not exists(name)):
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
