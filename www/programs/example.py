# This solver has one bug. Run it, and see where.
with open("maze.txt") as file:
    maze = [list(line.strip()) for line in file]
path = []


def is_open(row, col):
    return (0 <= row < len(maze)
            and 0 <= col < len(maze[row])
            and maze[row][col] not in "#x")


def solve(row, col):
    path.append((row, col))
    if maze[row][col] == "E":
        return True
    maze[row][col] = "x"
    for r, c in [(row - 1, col), (row + 1, col),
                 (row, col - 1), (row, col + 1)]:
        if is_open(r, c):
            return solve(r, c)
    path.pop()
    return False


for row, line in enumerate(maze):
    if "S" in line:
        if solve(row, line.index("S")):
            print("Path:", path)
        else:
            print("No path")
