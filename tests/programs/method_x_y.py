import sys


class Maze:
    def __init__(self, name):
        self.grid = [list(line) for line in open(name).read().splitlines()]
        self.seen = set()

    def is_free(self, x, y):
        return 0 <= y < len(self.grid) and 0 <= x < len(self.grid[y]) and self.grid[y][x] != "#"

    def walk(self, x, y):
        if self.grid[y][x] == "E":
            return True
        self.seen.add((x, y))
        for nx, ny in ((x + 1, y), (x, y + 1), (x - 1, y), (x, y - 1)):
            if self.is_free(nx, ny) and (nx, ny) not in self.seen and self.walk(nx, ny):
                if self.grid[y][x] != "S":
                    self.grid[y][x] = "*"
                return True
        return False


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit("usage: maze.py FILE")
    maze = Maze(sys.argv[1])
    if maze.walk(1, 1):
        print("\n".join("".join(row) for row in maze.grid))
    else:
        print("There is no way out.")
