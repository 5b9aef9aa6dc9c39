"""Follows a program's lines and its recursive calls, and ends it if it does not end itself."""

import inspect
import sys
import time
from types import CodeType, FrameType, TracebackType
from typing import Any, NoReturn

from . import values
from .journal import Journal
from .syntax import Program

TOOL = sys.monitoring.DEBUGGER_ID
EVENTS = sys.monitoring.events

# Past these the program runs on unrecorded, and faster.
MOST_LINES = 400_000
MOST_CALLS = 100_000
MOST_WRAPS = 100
MOST_NUMBERS = 16
MOST_DEPTH = 100_000
# The lines, turns or calls between two looks at the clock.
ROUND = 1000


def is_wrapper(code: CodeType) -> bool:
    return bool(code.co_freevars and code.co_flags & inspect.CO_VARARGS)


class Monitor:
    def __init__(self, program: Program, journal: Journal, cells: int, seconds: float) -> None:
        self.program = program
        self.journal = journal
        self.clock = time.monotonic
        self.deadline = self.clock() + seconds
        self.recursive = {code for code in program.parts if code.co_name in program.recursive_names}
        # No search of this maze needs more, not even one that scans every cell for each.
        self.most_turns = 1_000_000 + 20 * cells * cells
        self.most_depth = min(MOST_DEPTH, 2000 + 8 * cells)
        self.recursion_limit = 1000

        self.stack: list[FrameType] = []
        self.calls = 0
        # How many calls of `stack` are recorded, or None while all are.
        self.recorded_depth: int | None = None
        self.shapes: dict[tuple[object, ...], int] = {}
        self.lines = 0
        # Of all loops, and that count at the last recursive call.
        self.turns = 0
        self.last_progress = 0
        self.wraps = 0
        # The last exception that left a recursive call, and the entries before it did.
        self.raised: tuple[BaseException, int] | None = None
        self.too_deep: tuple[BaseException, int] | None = None

    def start(self) -> None:
        # The program's own limit is kept here, so that Python's never strikes in the middle of a callback.
        sys.setrecursionlimit(3 * self.most_depth)
        vars(sys).update(setrecursionlimit=self.set_recursion_limit, getrecursionlimit=lambda: self.recursion_limit)
        self.journal.on_overflow = lambda: self.give_up("too-much-output")
        sys.monitoring.use_tool_id(TOOL, "maze-escape")
        sys.monitoring.register_callback(TOOL, EVENTS.LINE, self.on_line)
        sys.monitoring.register_callback(TOOL, EVENTS.JUMP, self.on_jump)
        sys.monitoring.register_callback(TOOL, EVENTS.PY_START, self.on_call)
        sys.monitoring.register_callback(TOOL, EVENTS.PY_RETURN, self.on_return)
        sys.monitoring.register_callback(TOOL, EVENTS.PY_UNWIND, self.on_unwind)
        sys.monitoring.set_events(TOOL, EVENTS.PY_UNWIND)
        # A loop on one line has no line events.
        self.follow(EVENTS.LINE | EVENTS.JUMP)

    def stop(self) -> None:
        sys.monitoring.free_tool_id(TOOL)

    def follow(self, events: int) -> None:
        for code in self.program.parts:
            calls = EVENTS.PY_START | EVENTS.PY_RETURN if code in self.recursive else 0
            sys.monitoring.set_local_events(TOOL, code, events | calls)

    def set_recursion_limit(self, limit: int) -> None:
        self.recursion_limit = limit

    def on_line(self, _code: CodeType, line: int) -> None:
        self.journal.lines.append(line)
        self.lines += 1
        if not self.lines % ROUND:
            self.look_at_limits()
            if self.lines >= MOST_LINES:
                self.journal.add("no-more-lines")
                self.follow(EVENTS.JUMP)

    def on_jump(self, _code: CodeType, origin: int, target: int) -> object:
        if target > origin:
            return sys.monitoring.DISABLE
        self.turns += 1
        if not self.turns % ROUND:
            self.look_at_limits()
        return None

    def look_at_limits(self) -> None:
        self.journal.flush()
        if self.turns - self.last_progress > self.most_turns:
            self.give_up("endless-loop")
        if self.clock() > self.deadline:
            self.give_up("out-of-time")

    def own_frames(self) -> list[FrameType]:
        """The program's, innermost first."""
        frames = []
        frame: FrameType | None = sys._getframe()
        while frame:
            if frame.f_code.co_filename == self.program.code.co_filename:
                frames.append(frame)
            frame = frame.f_back
        return frames

    def give_up(self, how: str) -> NoReturn:
        """Blames the innermost `while` that is running, since a `for` mostly ends."""
        lines = [frame.f_lineno for frame in self.own_frames()[:50]]
        loops = self.program.loops[::-1]
        running = [loop for line in lines for loop in loops if loop.lineno <= line <= (loop.end_lineno or 0)]
        running.sort(key=lambda loop: hasattr(loop, "target"))
        self.journal.end(how, running[0].lineno if running else next(iter(lines), None))

    def on_call(self, code: CodeType, _offset: int) -> None:
        frame = sys._getframe(1)
        # The module is a frame too.
        if len(self.stack) + 1 >= self.recursion_limit or len(self.stack) >= self.most_depth:
            error = RecursionError("maximum recursion depth exceeded")
            self.too_deep = (error, self.calling_line(frame))
            raise error
        if self.stack:
            self.last_progress = self.turns
        self.calls += 1
        if self.calls <= MOST_CALLS:
            self.record_call(code, frame)
        elif self.recorded_depth is None:
            self.recorded_depth = len(self.stack)
            self.journal.add("no-more-calls")
        if not self.calls % ROUND:
            self.look_at_limits()
        self.stack.append(frame)

    def record_call(self, code: CodeType, frame: FrameType) -> None:
        names = code.co_varnames[: code.co_argcount + code.co_kwonlyargcount]
        variables = frame.f_locals
        numbers: dict[str, int] = {}
        texts = []
        for name in names:
            value = variables.get(name)
            values.find_numbers(name, value, numbers)
            # A list is the path or the maze, whose text would come and go with its length.
            is_bulky = type(value) is list and name + "[0]" not in numbers
            texts.append(None if is_bulky else values.brief(value))
        if len(numbers) > MOST_NUMBERS:
            # An object's many fields give way to the plain arguments.
            numbers = dict(sorted(numbers.items(), key=lambda item: item[0].count("."))[:MOST_NUMBERS])
        key = (code, *numbers)
        if key not in self.shapes:
            self.shapes[key] = len(self.shapes)
            shape = {"function": code.co_name, "line": code.co_firstlineno, "arguments": names, "numbers": [*numbers]}
            self.journal.add({"shape": {**shape, "callsItself": code.co_name in self.program.plainly_recursive_names}})
        self.journal.add({"call": [self.shapes[key], self.calling_line(frame), texts, [*numbers.values()]]})

    @staticmethod
    def calling_line(frame: FrameType) -> int:
        """It passes over the library and a decorator's wrapper."""
        caller = frame.f_back
        while caller and (caller.f_code.co_filename != frame.f_code.co_filename or is_wrapper(caller.f_code)):
            caller = caller.f_back
        return caller.f_lineno if caller else 0

    def on_return(self, _code: CodeType, _offset: int, value: Any) -> None:
        frame = sys._getframe(1)
        if self.leave(frame):
            self.journal.add({"return": [frame.f_lineno, *values.result(value)]})

    def on_unwind(self, code: CodeType, _offset: int, error: BaseException) -> None:
        if code not in self.recursive:
            return
        if not self.raised or self.raised[0] is not error:
            self.raised = (error, self.journal.settle())
        frame = sys._getframe(1)
        if self.leave(frame):
            self.journal.add({"raise": [frame.f_lineno, type(error).__name__]})

    def leave(self, frame: FrameType) -> bool:
        """Says whether the call's end is to be recorded."""
        if not self.stack or (self.stack[-1] is not frame and frame not in self.stack):
            return False
        # Above it may be generators that were left unfinished.
        while self.stack.pop() is not frame:
            if self.recorded_depth is None:
                self.journal.add({"raise": [0, "GeneratorExit"]})
        return self.recorded_depth is None

    def on_index(self, index: Any, grid: object) -> Any:
        if type(index) is int and index < 0 and self.wraps < MOST_WRAPS and isinstance(grid, (list, tuple)):
            self.wraps += 1
            self.journal.add({"wrap": [sys._getframe(1).f_lineno, max(index, -values.LARGEST_NUMBER)]})
        return index

    def line_of(self, error: BaseException) -> int | None:
        """That of the call that was one too many, where the traceback has the `def`."""
        return self.too_deep[1] if self.too_deep and self.too_deep[0] is error else None

    def entries_before(self, error: BaseException) -> int | None:
        return self.raised[1] if self.raised and self.raised[0] is error else None

    @staticmethod
    def last_link(error: BaseException) -> TracebackType | None:
        """It is enough for Python's “Did you mean”."""
        link = error.__traceback__
        while link and link.tb_next:
            link = link.tb_next
        return link
