def read_maze(name):
    with open(name) as file:
        return [list(line.rstrip("\n")) for line in file]


def solve(maze, row, col, path):
    if row < 0 or row >= len(maze) or col < 0 or col >= len(maze[0]):
        return False
    if maze[row][col] in "#x":
        return False
    path.append((row, col))
    if maze[row][col] == "E":
        return True
    maze[row][col] = "x"
    for down, right in [(-1, 0), (1, 0), (0, -1), (0, 1)]:
        if solve(maze, row + down, col + right, path):
            return True
    path.pop()
    return False


maze = read_maze("input/level1.txt")
row = next(index for index, line in enumerate(maze) if "S" in line)
path = []
if solve(maze, row, maze[row].index("S"), path):
    print("Path:", path)
else:
    print("No path found")
