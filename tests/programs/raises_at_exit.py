class Found(Exception):
    pass


def step(r, c, trail):
    trail = [*trail, (r, c)]
    if grid[r][c] == "E":
        raise Found(trail)
    grid[r][c] = "#"
    try_each(r, c, trail)


def try_each(r, c, trail):
    for dr, dc in ((0, 1), (1, 0), (0, -1), (-1, 0)):
        if grid[r + dr][c + dc] != "#":
            step(r + dr, c + dc, trail)


grid = [list(row) for row in open("maze.txt").read().split()]
try:
    step(1, 1, [])
    print("No path")
except Found as found:
    print("Path:", *found.args[0])
