from collections import deque

grid = open("maze.txt").read().split()
came_from = {(1, 1): None}
queue = deque(came_from)
while queue:
    r, c = queue.popleft()
    if grid[r][c] == "E":
        break
    for to in [(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)]:
        if grid[to[0]][to[1]] != "#" and to not in came_from:
            came_from[to] = (r, c)
            queue.append(to)
path = [(r, c)]
while came_from[path[-1]]:
    path.append(came_from[path[-1]])
print(" -> ".join(map(str, reversed(path))))
