// Reads a maze of # . S E from standard input and prints each step of the search.
//   java Explore.java < maze.txt
import java.io.BufferedReader;
import java.io.InputStreamReader;

public class Explore {
  static final int[] UP = {-1, 0}, DOWN = {1, 0}, LEFT = {0, -1}, RIGHT = {0, 1};
  static final int[] UP_LEFT = {-1, -1}, UP_RIGHT = {-1, 1}, DOWN_LEFT = {1, -1}, DOWN_RIGHT = {1, 1};

  char[][] maze;
  boolean[][] seen;

  boolean isWall(int r, int c) {
    return r < 0 || r >= maze.length || c < 0 || c >= maze[r].length || maze[r][c] == '#';
  }

  void print(String step, int r, int c) {
    System.out.println(step + " (" + r + ", " + c + ")");
  }

  // The page shows backtrack:
  boolean explore(int row, int col) {  // lit: begin
    if (isWall(row, col))  // lit: is-wall
      return false;  // lit: blocked
    if (seen[row][col])  // lit: is-seen
      return false;  // lit: seen
    seen[row][col] = true;  // lit: mark
    print("enter", row, col);  // not shown
    if (maze[row][col] == 'E')  // lit: is-exit
      return true;  // lit: succeed
    int[][] dirs = {UP, DOWN, LEFT, RIGHT};
    for (int[] d : dirs)  // lit: turn
      if (explore(row + d[0], col + d[1]))  // lit: go
        return true;  // lit: pass-up
    print("retreat", row, col);  // not shown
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
