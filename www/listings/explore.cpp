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

bool isOpen(int r, int c) {
  return r >= 0 && r < (int)maze.size() && c >= 0 && c < (int)maze[r].size() && maze[r][c] != '#';
}

void print(const char* step, int r, int c) {
  std::cout << step << " (" << r << ", " << c << ")\n";
}

// The page shows backtrack:
bool explore(int r, int c) {  // lit: begin
  print("enter", r, c);
  seen[r][c] = true;
  if (maze[r][c] == 'E') return true;  // lit: succeed
  for (Dir d : {UP, DOWN, LEFT, RIGHT}) {
    int nr = r + d.dr, nc = c + d.dc;
    if (isOpen(nr, nc) && !seen[nr][nc])
      if (explore(nr, nc)) return true;  // lit: go
  }
  print("retreat", r, c);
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
