import os
import time
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Point:
    x: int
    y: int


def search(here, trail):
    os.system("")
    time.sleep(0.001)
    print(f"visiting row {here.y}, col {here.x}")
    trail.add(here)
    if rows[here.y][here.x] == "E":
        return True
    around = [Point(here.x + dx, here.y + dy) for dx, dy in ((0, -1), (1, 0), (0, 1), (-1, 0))]
    return any(search(to, trail) for to in around if rows[to.y][to.x] != "#" and to not in trail)


rows = Path(input("Maze file (1-9): ")).read_text().splitlines()
print("Solved!" if search(Point(1, 1), set()) else "Stuck.")
input("Press Enter to quit")
