"""Runs a program under the machine's own CPython, and writes its solver's calls to standard error as JSON.

Usage: record.py FUNCTION "ROW, COL" PROGRAM [ARGUMENT...]
It shares no code with the page's tracer, and uses `sys.setprofile` where that uses `sys.monitoring`.
"""

import json
import runpy
import sys

function, place, *sys.argv = sys.argv[1:]
frames = {}
calls = []


def profile(frame, event, _value):
    # A generator is called again each time that it goes on.
    if event == "call" and frame.f_code.co_name == function and id(frame) not in frames:
        frames[id(frame)] = frame
        calls.append(dict(zip(("row", "col"), eval(place, {}, frame.f_locals), strict=True)))


error = None
sys.setprofile(profile)
try:
    runpy.run_path(sys.argv[0], run_name="__main__")
except Exception as crash:
    error = type(crash).__name__
sys.setprofile(None)
json.dump({"calls": calls, "error": error}, sys.stderr)
