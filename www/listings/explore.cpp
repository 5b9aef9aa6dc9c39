// Reads a maze of # . S E from standard input and prints each step of the search.
//   g++ explore.cpp -o explore && ./explore < maze.txt
#include <iostream>
#include <string>
#include <vector>

struct Dir { int dr, dc; };
const Dir UP{-1, 0}, DOWN{1, 0}, LEFT{0, -1}, RIGHT{0, 1};
const Dir UP_LEFT{-1, -1}, UP_RIGHT{-1, 1}, DOWN_LEFT{1, -1}, DOWN_RIGHT{1, 1};

std::vector<std::string> maze;
std::vector<std::vector<bool>> seen;

bool isWall(int r, int c) {
  return r < 0 || r >= (int)maze.size() || c < 0 || c >= (int)maze[r].size() || maze[r][c] == '#';
}

void print(const char* step, int r, int c) {
  std::cout << step << " (" << r << ", " << c << ")\n";
}

// The page shows backtrack:
bool explore(int row, int col) {  // lit: begin
  if (isWall(row, col))  // lit: is-wall
    return false;  // lit: blocked
  if (seen[row][col])  // lit: is-seen
    return false;  // lit: seen
  seen[row][col] = true;  // lit: mark
  print("enter", row, col);  // not shown
  if (maze[row][col] == 'E')  // lit: is-exit
    return true;  // lit: succeed
  for (Dir d : {UP, DOWN, LEFT, RIGHT})  // lit: turn
    if (explore(row + d.dr, col + d.dc))  // lit: go
      return true;  // lit: pass-up
  print("retreat", row, col);  // not shown
  return false;  // lit: fail
}

int main() {
  for (std::string line; std::getline(std::cin, line);) {
    maze.push_back(line);
    seen.emplace_back(line.size());
  }
  for (size_t r = 0; r < maze.size(); r++) {
    size_t c = maze[r].find('S');
    if (c != std::string::npos) std::cout << (explore(r, c) ? "Escaped\n" : "No escape\n");
  }
}
