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


def is_wall(r, c):
    is_inside = 0 <= r < len(maze) and 0 <= c < len(maze[r])
    return not is_inside or maze[r][c] == "#"


# The page shows backtrack:
def explore(row, col):  # lit: begin
    if is_wall(row, col):  # lit: is-wall
        return False  # lit: blocked
    if (row, col) in seen:  # lit: is-seen
        return False  # lit: seen
    seen.add((row, col))  # lit: mark
    print("enter", (row, col))  # not shown
    if maze[row][col] == "E":  # lit: is-exit
        return True  # lit: succeed
    for dr, dc in (UP, DOWN, LEFT, RIGHT):  # lit: turn
        if explore(row + dr, col + dc):  # lit: go
            return True  # lit: pass-up
    print("retreat", (row, col))  # not shown
    return False  # lit: fail


# Python allows only 1,000 calls unless told otherwise, and each cell may need one.
sys.setrecursionlimit(1000 + sum(map(len, maze)))
for row, line in enumerate(maze):
    if "S" in line:
        print("Escaped" if explore(row, line.index("S")) else "No escape")
