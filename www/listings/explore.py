# Reads a maze of # . S E from standard input and prints each step of the search.
#   python3 explore.py < maze.txt
import sys

UP = (-1, 0)
DOWN = (1, 0)
LEFT = (0, -1)
RIGHT = (0, 1)
UP_LEFT, UP_RIGHT, DOWN_LEFT, DOWN_RIGHT = (-1, -1), (-1, 1), (1, -1), (1, 1)

maze = sys.stdin.read().splitlines()
seen = set()


def is_open(r, c):
    return 0 <= r < len(maze) and 0 <= c < len(maze[r]) and maze[r][c] != "#"


# The page shows backtrack:
def explore(r, c):  # lit: begin
    print("enter", (r, c))
    seen.add((r, c))
    if maze[r][c] == "E":
        return True  # lit: succeed
    for dr, dc in (UP, DOWN, LEFT, RIGHT):
        to = (r + dr, c + dc)
        if is_open(*to) and to not in seen:
            if explore(*to):  # lit: go
                return True
    print("retreat", (r, c))
    return False  # lit: fail


# Python allows only 1,000 calls unless told otherwise, and each cell may need one.
sys.setrecursionlimit(1000 + sum(map(len, maze)))
for row, line in enumerate(maze):
    if "S" in line:
        print("Escaped" if explore(row, line.index("S")) else "No escape")
