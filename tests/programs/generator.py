grid = open("maze.txt").read().split()


def ways(path):
    r, c = path[-1]
    if grid[r][c] == "E":
        yield path
        return
    for to in [(r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c)]:
        if grid[to[0]][to[1]] != "#" and to not in path:
            yield from ways(path + [to])


print(min(ways([(1, 1)]), key=len))
