grid = open("maze.txt").read().split()
stack = [(1, 1)]
while stack:
    try:
        r, c = stack[-1]
        if grid[r][c] == "E":
            break
    except:
        pass
print("Found it")
