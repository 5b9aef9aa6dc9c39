// Reads a maze of # . S E from standard input and prints each step of the search.
//   java Explore.java < maze.txt
import java.io.BufferedReader;
import java.io.InputStreamReader;

public class Explore {
  static final int[] UP = {-1, 0}, DOWN = {1, 0}, LEFT = {0, -1}, RIGHT = {0, 1};
  static final int[] UP_LEFT = {-1, -1}, UP_RIGHT = {-1, 1}, DOWN_LEFT = {1, -1}, DOWN_RIGHT = {1, 1};

  char[][] maze;
  boolean[][] seen;

  boolean isOpen(int r, int c) {
    return r >= 0 && r < maze.length && c >= 0 && c < maze[r].length && maze[r][c] != '#';
  }

  void print(String step, int r, int c) {
    System.out.println(step + " (" + r + ", " + c + ")");
  }

  // The page shows backtrack:
  boolean explore(int r, int c) {  // lit: begin
    print("enter", r, c);
    seen[r][c] = true;
    if (maze[r][c] == 'E') return true;  // lit: succeed
    int[][] dirs = {UP, DOWN, LEFT, RIGHT};
    for (int[] d : dirs) {
      int nr = r + d[0], nc = c + d[1];
      if (isOpen(nr, nc) && !seen[nr][nc])
        if (explore(nr, nc)) return true;  // lit: go
    }
    print("retreat", r, c);
    return false;  // lit: fail
  }

  void solve(String[] lines) {
    maze = new char[lines.length][];
    seen = new boolean[lines.length][];
    for (int r = 0; r < lines.length; r++) {
      maze[r] = lines[r].toCharArray();
      seen[r] = new boolean[maze[r].length];
    }
    for (int r = 0; r < lines.length; r++) {
      int c = lines[r].indexOf('S');
      if (c >= 0) System.out.println(explore(r, c) ? "Escaped" : "No escape");
    }
  }

  public static void main(String[] args) {
    BufferedReader input = new BufferedReader(new InputStreamReader(System.in));
    new Explore().solve(input.lines().toArray(String[]::new));
  }
}
