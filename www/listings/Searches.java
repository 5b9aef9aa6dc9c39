// Reads a maze from standard input and prints each step of the search that its argument names.
// The maze has # . S E, and 2 to 9 for floor of that cost.
//   java Searches.java bfs < maze.txt
import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.util.*;

public class Searches {
  record Dir(int dr, int dc) {
    boolean isDiagonal() { return dr != 0 && dc != 0; }
    Dir left() { return new Dir(-dc, dr); }
    Dir right() { return new Dir(dc, -dr); }
  }

  record Cell(int r, int c) {
    Cell step(Dir d) { return new Cell(r + d.dr, c + d.dc); }
  }

  static final Dir UP = new Dir(-1, 0), DOWN = new Dir(1, 0), LEFT = new Dir(0, -1), RIGHT = new Dir(0, 1);
  static final Dir UP_LEFT = new Dir(-1, -1), UP_RIGHT = new Dir(-1, 1);
  static final Dir DOWN_LEFT = new Dir(1, -1), DOWN_RIGHT = new Dir(1, 1);

  static final List<Dir> DIRECTIONS = List.of(UP, DOWN, LEFT, RIGHT);
  static final boolean CUTS_CORNERS = true;
  static final double DIAGONAL_COST = 1.0;

  final Map<Cell, Character> maze = new HashMap<>();
  final List<Cell> exits = new ArrayList<>();

  boolean isOpen(Cell at) { return maze.getOrDefault(at, '#') != '#'; }
  boolean isExit(Cell at) { return maze.get(at) == 'E'; }
  boolean isStuck(Cell at) { return blocked(at, UP) && blocked(at, DOWN) && blocked(at, LEFT) && blocked(at, RIGHT); }
  void print(String what, Cell at) { System.out.println(what + " (" + at.r + ", " + at.c + ")"); }

  boolean blocked(Cell at, Dir d) {
    Cell to = at.step(d);
    boolean hasRoom = CUTS_CORNERS || (isOpen(new Cell(at.r, to.c)) && isOpen(new Cell(to.r, at.c)));
    return !(DIRECTIONS.contains(d) && isOpen(to) && hasRoom);
  }

  List<Cell> neighbours(Cell at) {
    return DIRECTIONS.stream().filter(d -> !blocked(at, d)).map(at::step).toList();
  }

  double price(Cell at, Cell to) {
    int cost = Character.isDigit(maze.get(to)) ? maze.get(to) - '0' : 1;
    return at.r != to.r && at.c != to.c ? cost * DIAGONAL_COST : cost;
  }

  // The cost to the nearest exit over bare floor, if no wall stood in the way.
  double estimate(Cell at) {
    double diagonal = DIRECTIONS.stream().anyMatch(Dir::isDiagonal) ? DIAGONAL_COST : 2;
    return exits.stream().mapToDouble(end -> {
      int a = Math.abs(at.r - end.r), b = Math.abs(at.c - end.c);
      return Math.min(a, b) * Math.min(diagonal, 2) + Math.abs(a - b) * Math.min(diagonal, 1);
    }).min().orElse(0);
  }

  // Putting a cell again lowers its rank. Of equal ranks, the cell that was first put goes first.
  static class RankedQueue {
    record Entry(double rank, double then, int number, Cell at) {}

    final Map<Cell, Entry> entries = new HashMap<>();
    final TreeSet<Entry> waiting = new TreeSet<>(
        Comparator.comparingDouble(Entry::rank).thenComparingDouble(Entry::then).thenComparingInt(Entry::number));

    RankedQueue(Cell start) { put(start, 0); }
    boolean isEmpty() { return waiting.isEmpty(); }
    Cell takeLeast() { return waiting.pollFirst().at; }
    void put(Cell at, double rank) { put(at, rank, 0); }

    void put(Cell at, double rank, double then) {
      Entry old = entries.get(at);
      if (old != null) waiting.remove(old);
      entries.put(at, new Entry(rank, then, old == null ? entries.size() : old.number, at));
      waiting.add(entries.get(at));
    }
  }

  // The page shows stack:
  boolean withStack(Cell start) {
    var stack = new ArrayDeque<Cell>();
    stack.push(start);  // lit: begin
    var seen = new HashSet<>(Set.of(start));
    print("push", start);
    while (!stack.isEmpty()) {
      Cell at = stack.pop();  // lit: take
      print("pop", at);
      if (isExit(at)) return true;  // lit: succeed
      for (Cell to : neighbours(at)) {
        if (!seen.add(to)) continue;
        stack.push(to);  // lit: put
        print("push", to);
      }
    }
    return false;  // lit: fail
  }

  // The page shows stack-popped:
  boolean withStackPopped(Cell start) {
    var stack = new ArrayDeque<Cell>();
    stack.push(start);  // lit: begin
    var seen = new HashSet<Cell>();
    print("push", start);
    while (!stack.isEmpty()) {
      Cell at = stack.pop();  // lit: take
      print("pop", at);
      if (!seen.add(at)) continue;  // lit: skip
      if (isExit(at)) return true;  // lit: succeed
      for (Cell to : neighbours(at)) {
        if (seen.contains(to)) continue;
        stack.push(to);  // lit: put
        print("push", to);
      }
    }
    return false;  // lit: fail
  }

  // The page shows bfs:
  boolean bfs(Cell start) {
    var queue = new ArrayDeque<Cell>();
    queue.add(start);  // lit: begin
    var seen = new HashSet<>(Set.of(start));
    print("queue", start);
    while (!queue.isEmpty()) {
      Cell at = queue.remove();  // lit: take
      print("expand", at);
      if (isExit(at)) return true;  // lit: succeed
      for (Cell to : neighbours(at)) {
        if (!seen.add(to)) continue;
        queue.add(to);  // lit: put
        print("queue", to);
      }
    }
    return false;  // lit: fail
  }

  // The page shows dijkstra:
  boolean dijkstra(Cell start) {
    var queue = new RankedQueue(start);  // lit: begin
    var cost = new HashMap<Cell, Double>();
    cost.put(start, 0.0);
    print("queue", start);
    while (!queue.isEmpty()) {
      Cell at = queue.takeLeast();  // lit: take
      print("expand", at);
      if (isExit(at)) return true;  // lit: succeed
      for (Cell to : neighbours(at)) {
        var g = cost.get(at) + price(at, to);
        if (!cost.containsKey(to))
          print("queue", to);
        else if (g >= cost.get(to)) continue;
        cost.put(to, g);
        queue.put(to, g);  // lit: put
      }
    }
    return false;  // lit: fail
  }

  // The page shows astar:
  boolean astar(Cell start) {
    var queue = new RankedQueue(start);  // lit: begin
    var cost = new HashMap<Cell, Double>();
    cost.put(start, 0.0);
    print("queue", start);
    while (!queue.isEmpty()) {
      Cell at = queue.takeLeast();  // lit: take
      print("expand", at);
      if (isExit(at)) return true;  // lit: succeed
      for (Cell to : neighbours(at)) {
        var g = cost.get(at) + price(at, to);
        if (!cost.containsKey(to))
          print("queue", to);
        else if (g >= cost.get(to)) continue;
        cost.put(to, g);
        var h = estimate(to);
        queue.put(to, g + h, h);  // lit: put
      }
    }
    return false;  // lit: fail
  }

  // The page shows greedy:
  boolean greedy(Cell start) {
    var queue = new RankedQueue(start);  // lit: begin
    var seen = new HashSet<>(Set.of(start));
    print("queue", start);
    while (!queue.isEmpty()) {
      Cell at = queue.takeLeast();  // lit: take
      print("expand", at);
      if (isExit(at)) return true;  // lit: succeed
      for (Cell to : neighbours(at)) {
        if (!seen.add(to)) continue;
        queue.put(to, estimate(to));  // lit: put
        print("queue", to);
      }
    }
    return false;  // lit: fail
  }

  // The page shows left-hand:
  boolean leftHand(Cell at, Dir facing) {  // lit: begin
    boolean touching = false;
    var been = new HashSet<List<?>>();
    while (true) {
      print("enter", at);
      if (isExit(at)) return true;  // lit: succeed
      var now = List.of(at, facing, touching);
      if (!been.add(now) || isStuck(at))
        return false;  // lit: fail
      if (blocked(at, facing.left()))
        touching = true;
      if (touching) facing = facing.left();
      while (blocked(at, facing)) {
        facing = facing.right();
        touching = true;
      }
      at = at.step(facing);  // lit: go
    }
  }

  // The page shows right-hand:
  boolean rightHand(Cell at, Dir facing) {  // lit: begin
    boolean touching = false;
    var been = new HashSet<List<?>>();
    while (true) {
      print("enter", at);
      if (isExit(at)) return true;  // lit: succeed
      var now = List.of(at, facing, touching);
      if (!been.add(now) || isStuck(at))
        return false;  // lit: fail
      if (blocked(at, facing.right()))
        touching = true;
      if (touching) facing = facing.right();
      while (blocked(at, facing)) {
        facing = facing.left();
        touching = true;
      }
      at = at.step(facing);  // lit: go
    }
  }

  // The page shows all-paths:
  long countPaths(Cell at, Set<Cell> path) {  // lit: begin
    print("enter", at);
    path.add(at);
    long count = 0;
    if (isExit(at)) count = 1;  // lit: succeed
    else
      for (Cell to : neighbours(at))
        if (!path.contains(to))
          count += countPaths(to, path);  // lit: go
    path.remove(at);  // lit: fail
    print("retreat", at);
    return count;
  }

  boolean solve(String name, List<String> lines) {
    Cell start = null;
    for (int r = 0; r < lines.size(); r++) {
      for (int c = 0; c < lines.get(r).length(); c++) {
        Cell at = new Cell(r, c);
        maze.put(at, lines.get(r).charAt(c));
        if (maze.get(at) == 'S') start = at;
        if (isExit(at)) exits.add(at);
      }
    }
    Dir ahead = DIRECTIONS.stream().filter(d -> !d.isDiagonal()).findFirst().orElse(UP);
    return switch (name) {
      case "stack" -> withStack(start);
      case "stack-popped" -> withStackPopped(start);
      case "dijkstra" -> dijkstra(start);
      case "astar" -> astar(start);
      case "greedy" -> greedy(start);
      case "left-hand" -> leftHand(start, ahead);
      case "right-hand" -> rightHand(start, ahead);
      case "all-paths" -> countPaths(start, new HashSet<>()) > 0;
      default -> bfs(start);
    };
  }

  public static void main(String[] args) {
    List<String> lines = new BufferedReader(new InputStreamReader(System.in)).lines().toList();
    System.out.println(new Searches().solve(args.length > 0 ? args[0] : "bfs", lines) ? "Escaped" : "Not escaped");
  }
}
