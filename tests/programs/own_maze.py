MAZE = [
    "#########",
    "#S..#...#",
    "#.#.#.#.#",
    "#.#...#E#",
    "#########",
]
visited = [[False] * len(MAZE[0]) for _ in MAZE]


def can_escape(i, j, steps):
    if MAZE[i][j] == "#" or visited[i][j]:
        return False
    visited[i][j] = True
    return (
        MAZE[i][j] == "E"
        or can_escape(i + 1, j, steps + 1)
        or can_escape(i - 1, j, steps + 1)
        or can_escape(i, j + 1, steps + 1)
        or can_escape(i, j - 1, steps + 1)
    )


print(can_escape(1, 1, 0))
