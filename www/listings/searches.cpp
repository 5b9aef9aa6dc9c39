// Reads a maze from standard input and prints each step of the search that its argument names.
// The maze has # . S E, and 2 to 9 for floor of that cost.
//   g++ -std=c++17 searches.cpp -o searches && ./searches bfs < maze.txt
#include <algorithm>
#include <cstdlib>
#include <deque>
#include <iostream>
#include <map>
#include <set>
#include <string>
#include <tuple>
#include <vector>
using namespace std;

using Cell = pair<int, int>;
using Dir = pair<int, int>;
const Dir UP{-1, 0}, DOWN{1, 0}, LEFT{0, -1}, RIGHT{0, 1};
const Dir UP_LEFT{-1, -1}, UP_RIGHT{-1, 1}, DOWN_LEFT{1, -1}, DOWN_RIGHT{1, 1};

const vector<Dir> DIRECTIONS = {UP, DOWN, LEFT, RIGHT};
const bool CUTS_CORNERS = true;
const double DIAGONAL_COST = 1.0;

map<Cell, char> maze;
vector<Cell> exits;

bool isOpen(Cell at) { return maze.count(at) && maze[at] != '#'; }
bool isExit(Cell at) { return maze[at] == 'E'; }
bool isDiagonal(Dir d) { return d.first && d.second; }
Cell step(Cell at, Dir d) { return {at.first + d.first, at.second + d.second}; }
Dir leftOf(Dir d) { return {-d.second, d.first}; }
Dir rightOf(Dir d) { return {d.second, -d.first}; }

bool blocked(Cell at, Dir d) {
  Cell to = step(at, d);
  bool hasRoom = CUTS_CORNERS || (isOpen({at.first, to.second}) && isOpen({to.first, at.second}));
  return !(count(DIRECTIONS.begin(), DIRECTIONS.end(), d) && isOpen(to) && hasRoom);
}

bool isStuck(Cell at) { return blocked(at, UP) && blocked(at, DOWN) && blocked(at, LEFT) && blocked(at, RIGHT); }

vector<Cell> neighbours(Cell at) {
  vector<Cell> cells;
  for (Dir d : DIRECTIONS)
    if (!blocked(at, d)) cells.push_back(step(at, d));
  return cells;
}

double price(Cell at, Cell to) {
  int cost = isdigit(maze[to]) ? maze[to] - '0' : 1;
  return at.first != to.first && at.second != to.second ? cost * DIAGONAL_COST : cost;
}

// The cost to the nearest exit over bare floor, if no wall stood in the way.
double estimate(Cell at) {
  double diagonal = any_of(DIRECTIONS.begin(), DIRECTIONS.end(), isDiagonal) ? DIAGONAL_COST : 2;
  double least = exits.empty() ? 0 : 1e300;
  for (Cell end : exits) {
    int a = abs(at.first - end.first), b = abs(at.second - end.second);
    least = min(least, min(a, b) * min(diagonal, 2.0) + abs(a - b) * min(diagonal, 1.0));
  }
  return least;
}

void print(const char* what, Cell at) { cout << what << " (" << at.first << ", " << at.second << ")\n"; }

// Putting a cell again lowers its rank. Of equal ranks, the cell that was first put goes first.
class PriorityQueue {
  using Entry = tuple<double, double, size_t, Cell>;
  set<Entry> waiting;
  map<Cell, Entry> entries;

 public:
  explicit PriorityQueue(Cell start) { put(start, 0); }
  bool empty() const { return waiting.empty(); }

  void put(Cell at, double rank, double then = 0) {
    size_t number = entries.size();
    if (entries.count(at)) {
      number = get<2>(entries[at]);
      waiting.erase(entries[at]);
    }
    waiting.insert(entries[at] = {rank, then, number, at});
  }

  Cell takeLeast() { return get<3>(waiting.extract(waiting.begin()).value()); }
};

// The page shows stack:
bool withStack(Cell start) {
  vector<Cell> stack{start};  // lit: begin
  set<Cell> seen{start};
  print("push", start);
  while (!stack.empty()) {
    Cell at = stack.back();  // lit: take
    stack.pop_back();
    print("pop", at);
    if (isExit(at)) return true;  // lit: succeed
    for (Cell to : neighbours(at)) {
      if (seen.count(to)) continue;
      seen.insert(to);
      stack.push_back(to);  // lit: put
      print("push", to);
    }
  }
  return false;  // lit: fail
}

// The page shows stack-popped:
bool withStackPopped(Cell start) {
  vector<Cell> stack{start};  // lit: begin
  set<Cell> seen;
  print("push", start);
  while (!stack.empty()) {
    Cell at = stack.back();  // lit: take
    stack.pop_back();
    print("pop", at);
    if (seen.count(at)) continue;  // lit: skip
    seen.insert(at);
    if (isExit(at)) return true;  // lit: succeed
    for (Cell to : neighbours(at)) {
      if (seen.count(to)) continue;
      stack.push_back(to);  // lit: put
      print("push", to);
    }
  }
  return false;  // lit: fail
}

// The page shows bfs:
bool bfs(Cell start) {
  deque<Cell> queue{start};  // lit: begin
  set<Cell> seen{start};
  print("queue", start);
  while (!queue.empty()) {
    Cell at = queue.front();  // lit: take
    queue.pop_front();
    print("expand", at);
    if (isExit(at)) return true;  // lit: succeed
    for (Cell to : neighbours(at)) {
      if (seen.count(to)) continue;
      seen.insert(to);
      queue.push_back(to);  // lit: put
      print("queue", to);
    }
  }
  return false;  // lit: fail
}

// The page shows dijkstra:
bool dijkstra(Cell start) {
  PriorityQueue queue(start);  // lit: begin
  map<Cell, double> cost{{start, 0}};
  print("queue", start);
  while (!queue.empty()) {
    Cell at = queue.takeLeast();  // lit: take
    print("expand", at);
    if (isExit(at)) return true;  // lit: succeed
    for (Cell to : neighbours(at)) {
      double g = cost[at] + price(at, to);
      if (!cost.count(to))
        print("queue", to);
      else if (g >= cost[to]) continue;
      cost[to] = g;
      queue.put(to, g);  // lit: put
    }
  }
  return false;  // lit: fail
}

// The page shows astar:
bool astar(Cell start) {
  PriorityQueue queue(start);  // lit: begin
  map<Cell, double> cost{{start, 0}};
  print("queue", start);
  while (!queue.empty()) {
    Cell at = queue.takeLeast();  // lit: take
    print("expand", at);
    if (isExit(at)) return true;  // lit: succeed
    for (Cell to : neighbours(at)) {
      double g = cost[at] + price(at, to);
      if (!cost.count(to))
        print("queue", to);
      else if (g >= cost[to]) continue;
      cost[to] = g;
      double h = estimate(to);
      queue.put(to, g + h, h);  // lit: put
    }
  }
  return false;  // lit: fail
}

// The page shows greedy:
bool greedy(Cell start) {
  PriorityQueue queue(start);  // lit: begin
  set<Cell> seen{start};
  print("queue", start);
  while (!queue.empty()) {
    Cell at = queue.takeLeast();  // lit: take
    print("expand", at);
    if (isExit(at)) return true;  // lit: succeed
    for (Cell to : neighbours(at)) {
      if (seen.count(to)) continue;
      seen.insert(to);
      queue.put(to, estimate(to));  // lit: put
      print("queue", to);
    }
  }
  return false;  // lit: fail
}

// The page shows left-hand:
bool leftHand(Cell at, Dir facing) {  // lit: begin
  bool touching = false;
  set<tuple<Cell, Dir, bool>> been;
  while (true) {
    print("enter", at);
    if (isExit(at)) return true;  // lit: succeed
    auto now = tuple{at, facing, touching};
    if (been.count(now) || isStuck(at))
      return false;  // lit: fail
    been.insert(now);
    if (blocked(at, leftOf(facing)))
      touching = true;
    if (touching) facing = leftOf(facing);
    while (blocked(at, facing)) {
      facing = rightOf(facing);
      touching = true;
    }
    at = step(at, facing);  // lit: go
  }
}

// The page shows right-hand:
bool rightHand(Cell at, Dir facing) {  // lit: begin
  bool touching = false;
  set<tuple<Cell, Dir, bool>> been;
  while (true) {
    print("enter", at);
    if (isExit(at)) return true;  // lit: succeed
    auto now = tuple{at, facing, touching};
    if (been.count(now) || isStuck(at))
      return false;  // lit: fail
    been.insert(now);
    if (blocked(at, rightOf(facing)))
      touching = true;
    if (touching) facing = rightOf(facing);
    while (blocked(at, facing)) {
      facing = leftOf(facing);
      touching = true;
    }
    at = step(at, facing);  // lit: go
  }
}

// The page shows all-paths:
long countPaths(Cell at, set<Cell>& path) {  // lit: begin
  print("enter", at);
  path.insert(at);
  long count = 0;
  if (isExit(at)) count = 1;  // lit: succeed
  else
    for (Cell to : neighbours(at))
      if (!path.count(to))
        count += countPaths(to, path);  // lit: go
  path.erase(at);  // lit: fail
  print("retreat", at);
  return count;
}

int main(int argc, char** argv) {
  Cell start;
  int row = 0;
  for (string line; getline(cin, line); row++) {
    for (int col = 0; col < (int)line.size(); col++) {
      maze[{row, col}] = line[col];
      if (line[col] == 'S') start = {row, col};
      if (line[col] == 'E') exits.push_back({row, col});
    }
  }
  auto straight = find_if_not(DIRECTIONS.begin(), DIRECTIONS.end(), isDiagonal);
  Dir ahead = straight == DIRECTIONS.end() ? UP : *straight;
  string name = argc > 1 ? argv[1] : "bfs";
  set<Cell> path;
  bool escaped = name == "stack"          ? withStack(start)
                 : name == "stack-popped" ? withStackPopped(start)
                 : name == "dijkstra"     ? dijkstra(start)
                 : name == "astar"        ? astar(start)
                 : name == "greedy"       ? greedy(start)
                 : name == "left-hand"    ? leftHand(start, ahead)
                 : name == "right-hand"   ? rightHand(start, ahead)
                 : name == "all-paths"    ? countPaths(start, path) > 0
                                          : bfs(start);
  cout << (escaped ? "Escaped\n" : "Not escaped\n");
}
