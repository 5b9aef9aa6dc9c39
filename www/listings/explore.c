// Reads a maze of # . S E from standard input and prints each step of the search, or with "all-paths" of that one.
//   cc explore.c -o explore && ./explore < maze.txt
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

#define SIDE 256

typedef struct { int dr, dc; } Dir;
const Dir UP = {-1, 0}, DOWN = {1, 0}, LEFT = {0, -1}, RIGHT = {0, 1};
const Dir UP_LEFT = {-1, -1}, UP_RIGHT = {-1, 1}, DOWN_LEFT = {1, -1}, DOWN_RIGHT = {1, 1};

char maze[SIDE][SIDE];
bool seen[SIDE][SIDE];

bool is_wall(int r, int c) {
  return r < 0 || r >= SIDE || c < 0 || c >= SIDE || strchr("#\r\n", maze[r][c]);
}

// The page shows backtrack:
bool explore(int row, int col) {  // lit: begin
  if (is_wall(row, col))  // lit: is-wall
    return false;  // lit: blocked
  if (seen[row][col])  // lit: is-seen
    return false;  // lit: seen
  seen[row][col] = true;  // lit: mark
  printf("enter (%d, %d)\n", row, col);  // not shown
  if (maze[row][col] == 'E')  // lit: is-exit
    return true;  // lit: succeed
  Dir dirs[] = {UP, DOWN, LEFT, RIGHT};
  for (int i = 0; i < 4; i++) {  // lit: turn
    Dir d = dirs[i];
    if (explore(row + d.dr, col + d.dc))  // lit: go
      return true;  // lit: pass-up
  }
  printf("retreat (%d, %d)\n", row, col);  // not shown
  return false;  // lit: fail
}

// The page shows all-paths:
long count_paths(int r, int c) {  // lit: begin
  printf("enter (%d, %d)\n", r, c);
  seen[r][c] = true;
  long count = 0;
  Dir dirs[] = {UP, DOWN, LEFT, RIGHT};
  if (maze[r][c] == 'E') count = 1;  // lit: succeed
  else for (int i = 0; i < 4; i++) {
    int nr = r + dirs[i].dr;
    int nc = c + dirs[i].dc;
    if (!is_wall(nr, nc) && !seen[nr][nc])
      count += count_paths(nr, nc);  // lit: go
  }
  seen[r][c] = false;  // lit: fail
  printf("retreat (%d, %d)\n", r, c);
  return count;
}

int main(int argc, char** argv) {
  bool wants_all = argc > 1 && strcmp(argv[1], "all-paths") == 0;
  int rows = 0;
  while (rows < SIDE && fgets(maze[rows], SIDE, stdin)) rows++;
  for (int r = 0; r < rows; r++) {
    char* start = strchr(maze[r], 'S');
    if (!start) continue;
    int c = (int)(start - maze[r]);
    puts((wants_all ? count_paths(r, c) > 0 : explore(r, c)) ? "Escaped" : "No escape");
  }
}
