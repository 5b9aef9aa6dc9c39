# Reads a maze from standard input and prints each step of the search that its argument names.
# The maze has # . S E, and 2 to 9 for floor of that cost.
#   python3 searches.py bfs < maze.txt
import heapq
import math
import sys
from collections import deque

UP, DOWN = (-1, 0), (1, 0)
LEFT, RIGHT = (0, -1), (0, 1)
UP_LEFT, UP_RIGHT, DOWN_LEFT, DOWN_RIGHT = (-1, -1), (-1, 1), (1, -1), (1, 1)

DIRECTIONS = [UP, DOWN, LEFT, RIGHT]
CUTS_CORNERS = True
DIAGONAL_COST = 1.0

maze = {(r, c): symbol for r, line in enumerate(sys.stdin.read().splitlines()) for c, symbol in enumerate(line)}
exits = [cell for cell in maze if maze[cell] == "E"]


def is_open(cell):
    return maze.get(cell, "#") != "#"


def is_exit(cell):
    return maze[cell] == "E"


def step(cell, d):
    return (cell[0] + d[0], cell[1] + d[1])


def blocked(cell, d):
    to = step(cell, d)
    has_room = CUTS_CORNERS or (is_open((cell[0], to[1])) and is_open((to[0], cell[1])))
    return not (d in DIRECTIONS and is_open(to) and has_room)


def neighbours(cell):
    return [step(cell, d) for d in DIRECTIONS if not blocked(cell, d)]


def is_stuck(cell):
    return all(blocked(cell, d) for d in (UP, DOWN, RIGHT, LEFT))


def left(d):
    return (-d[1], d[0])


def right(d):
    return (d[1], -d[0])


def price(cell, to):
    cost = int(maze[to]) if maze[to].isdigit() else 1
    return cost * DIAGONAL_COST if cell[0] != to[0] and cell[1] != to[1] else cost


def estimate(cell):
    """The cost to the nearest exit over bare floor, if no wall stood in the way."""
    diagonal = DIAGONAL_COST if any(dr and dc for dr, dc in DIRECTIONS) else 2
    gaps = [(abs(cell[0] - r), abs(cell[1] - c)) for r, c in exits]
    return min((min(a, b) * min(diagonal, 2) + abs(a - b) * min(diagonal, 1) for a, b in gaps), default=0)


class PriorityQueue:
    """Putting a cell again lowers its rank. Of equal ranks, the cell that was first put goes first."""

    def __init__(self, start):
        self.heap, self.numbers, self.waiting = [], {}, set()
        self.put(start, 0)

    def __bool__(self):
        return bool(self.waiting)

    def put(self, cell, rank, then=0):
        heapq.heappush(self.heap, (rank, then, self.numbers.setdefault(cell, len(self.numbers)), cell))
        self.waiting.add(cell)

    def take_least(self):
        while (cell := heapq.heappop(self.heap)[-1]) not in self.waiting:
            pass
        self.waiting.remove(cell)
        return cell


# The page shows stack:
def with_stack(start):
    stack = [start]  # lit: begin
    seen = {start}
    print("push", start)
    while stack:
        cell = stack.pop()  # lit: take
        print("pop", cell)
        if is_exit(cell):
            return True  # lit: succeed
        for to in neighbours(cell):
            if to not in seen:
                seen.add(to)
                stack.append(to)  # lit: put
                print("push", to)
    return False  # lit: fail


# The page shows stack-popped:
def with_stack_popped(start):
    stack = [start]  # lit: begin
    seen = set()
    print("push", start)
    while stack:
        cell = stack.pop()  # lit: take
        print("pop", cell)
        if cell in seen:
            continue  # lit: skip
        seen.add(cell)
        if is_exit(cell):
            return True  # lit: succeed
        for to in neighbours(cell):
            if to not in seen:
                stack.append(to)  # lit: put
                print("push", to)
    return False  # lit: fail


# The page shows bfs:
def bfs(start):
    queue = deque([start])  # lit: begin
    seen = {start}
    print("queue", start)
    while queue:
        cell = queue.popleft()  # lit: take
        print("expand", cell)
        if is_exit(cell):
            return True  # lit: succeed
        for to in neighbours(cell):
            if to not in seen:
                seen.add(to)
                queue.append(to)  # lit: put
                print("queue", to)
    return False  # lit: fail


# The page shows dijkstra:
def dijkstra(start):
    queue = PriorityQueue(start)  # lit: begin
    cost = {start: 0}
    print("queue", start)
    while queue:
        cell = queue.take_least()  # lit: take
        print("expand", cell)
        if is_exit(cell):
            return True  # lit: succeed
        for to in neighbours(cell):
            g = cost[cell] + price(cell, to)
            if to not in cost:
                print("queue", to)
            if g < cost.get(to, math.inf):
                cost[to] = g
                queue.put(to, g)  # lit: put
    return False  # lit: fail


# The page shows astar:
def astar(start):
    queue = PriorityQueue(start)  # lit: begin
    cost = {start: 0}
    print("queue", start)
    while queue:
        cell = queue.take_least()  # lit: take
        print("expand", cell)
        if is_exit(cell):
            return True  # lit: succeed
        for to in neighbours(cell):
            g = cost[cell] + price(cell, to)
            if to not in cost:
                print("queue", to)
            if g < cost.get(to, math.inf):
                cost[to] = g
                h = estimate(to)
                queue.put(to, g + h, h)  # lit: put
    return False  # lit: fail


# The page shows greedy:
def greedy(start):
    queue = PriorityQueue(start)  # lit: begin
    seen = {start}
    print("queue", start)
    while queue:
        cell = queue.take_least()  # lit: take
        print("expand", cell)
        if is_exit(cell):
            return True  # lit: succeed
        for to in neighbours(cell):
            if to not in seen:
                seen.add(to)
                queue.put(to, estimate(to))  # lit: put
                print("queue", to)
    return False  # lit: fail


# The page shows left-hand:
def left_hand(cell, facing):  # lit: begin
    touching = False
    been = set()
    while True:
        print("enter", cell)
        if is_exit(cell):
            return True  # lit: succeed
        now = (cell, facing, touching)
        if now in been or is_stuck(cell):
            return False  # lit: fail
        been.add(now)
        if blocked(cell, left(facing)):
            touching = True
        if touching:
            facing = left(facing)
        while blocked(cell, facing):
            facing = right(facing)
            touching = True
        cell = step(cell, facing)  # lit: go


# The page shows right-hand:
def right_hand(cell, facing):  # lit: begin
    touching = False
    been = set()
    while True:
        print("enter", cell)
        if is_exit(cell):
            return True  # lit: succeed
        now = (cell, facing, touching)
        if now in been or is_stuck(cell):
            return False  # lit: fail
        been.add(now)
        if blocked(cell, right(facing)):
            touching = True
        if touching:
            facing = right(facing)
        while blocked(cell, facing):
            facing = left(facing)
            touching = True
        cell = step(cell, facing)  # lit: go


# The page shows all-paths:
def count_paths(cell, path):  # lit: begin
    print("enter", cell)
    path.add(cell)
    count = 0
    if is_exit(cell):
        count = 1  # lit: succeed
    else:
        for to in neighbours(cell):
            if to in path:
                continue
            count += count_paths(to, path)  # lit: go
    path.remove(cell)  # lit: fail
    print("retreat", cell)
    return count


# Python allows only 1,000 calls unless told otherwise, and each cell may need one.
sys.setrecursionlimit(1000 + len(maze))
origin = next(cell for cell in maze if maze[cell] == "S")
ahead = next((d for d in DIRECTIONS if 0 in d), UP)
searches = {
    "stack": with_stack,
    "stack-popped": with_stack_popped,
    "bfs": bfs,
    "dijkstra": dijkstra,
    "astar": astar,
    "greedy": greedy,
    "left-hand": lambda start: left_hand(start, ahead),
    "right-hand": lambda start: right_hand(start, ahead),
    "all-paths": lambda start: count_paths(start, set()),
}
print("Escaped" if searches[sys.argv[1]](origin) else "Not escaped")
