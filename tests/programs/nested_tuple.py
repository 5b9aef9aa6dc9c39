import sys


def escape(grid):
    seen = set()

    def go(cell):
        r, c = cell
        if cell in seen or grid[r][c] == "#":
            return None
        seen.add(cell)
        if grid[r][c] == "E":
            return ""
        for letter, to in zip("DRUL", [(r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1)]):
            rest = go(to)
            if rest is not None:
                return letter + rest
        return None

    return go((1, 1))


print(escape(sys.stdin.read().split()))
