// Cube Escape: sew six boards together at the cube's edges, then search one turn at a time.

#include <array>
#include <iostream>
#include <map>
#include <utility>
#include <vector>
using namespace std;

using Board = vector<vector<int>>;
using Spot = array<int, 3>;  // which board, row, column
using Seams = map<Spot, vector<Spot>>;

const int FREE = 0, START = 2, UNDER_CUBE = 3, GOAL = 4, HAZARD = 5;
const int EAST = 0, WEST = 1, SOUTH = 2, NORTH = 3, TOP = 4, FLOOR = 5;
const int SIDES[4][2] = {{0, 1}, {0, -1}, {1, 0}, {-1, 0}};  // east, west, south, north
// the next face to the right, seen from outside
const int RIGHT_OF[4] = {NORTH, SOUTH, EAST, WEST};

struct Hazard {
    int row, column, direction, period;
};

// The first cell with this value, in reading order.
Spot locate(const vector<Board>& boards, int face, int value) {
    int size = boards[face].size(), i = 0;
    while (boards[face][i / size][i % size] != value) i++;
    return {face, i / size, i % size};
}

// The cell of the top that is above this column of a side face.
pair<int, int> rim(int face, int column, int last) {
    if (face == SOUTH) return {last, column};
    if (face == EAST) return {last - column, last};
    if (face == NORTH) return {0, last - column};
    return {column, 0};
}

void stitch(Seams& seams, Spot a, Spot b) {
    seams[a].push_back(b);
    seams[b].push_back(a);
}

// For each cell, its neighbours on other boards.
Seams sew(const vector<Board>& boards) {
    Spot corner = locate(boards, FLOOR, UNDER_CUBE);
    int top = corner[1], left = corner[2], last = boards[TOP].size() - 1;
    Seams seams;
    for (int face = 0; face < 4; face++) {
        int down = SIDES[face][0], right = SIDES[face][1];
        for (int i = 0; i <= last; i++) {
            pair<int, int> above = rim(face, i, last);
            int r = above.first, c = above.second;
            stitch(seams, {face, 0, i}, {TOP, r, c});
            stitch(seams, {face, last, i}, {FLOOR, top + r + down, left + c + right});
            stitch(seams, {face, i, last}, {RIGHT_OF[face], i, 0});
        }
    }
    return seams;
}

vector<Spot> neighbours(const vector<Board>& boards, Seams& seams, Spot spot) {
    int face = spot[0], size = boards[face].size();
    vector<Spot> found = seams[spot];
    for (auto& side : SIDES) {
        int r = spot[1] + side[0], c = spot[2] + side[1];
        if (0 <= r && r < size && 0 <= c && c < size) found.push_back({face, r, c});
    }
    return found;
}

void spread(Board& floor, vector<Hazard>& hazards, int turn) {
    int size = floor.size();
    for (Hazard& hazard : hazards) {
        if (turn % hazard.period != 0) continue;
        int r = hazard.row + SIDES[hazard.direction][0];
        int c = hazard.column + SIDES[hazard.direction][1];
        if (r < 0 || r >= size || c < 0 || c >= size) continue;
        if (floor[r][c] == FREE || floor[r][c] == HAZARD) {
            floor[r][c] = HAZARD;
            hazard.row = r;
            hazard.column = c;
        }
    }
}

// The cells that the traveller can first reach in this turn.
vector<Spot> step(const vector<Board>& boards, Seams& seams, vector<Board>& visited,
                  const vector<Spot>& front) {
    vector<Spot> onward;
    for (Spot spot : front) {
        for (Spot other : neighbours(boards, seams, spot)) {
            int face = other[0], r = other[1], c = other[2], value = boards[face][r][c];
            if ((value == FREE || value == GOAL) && !visited[face][r][c]) {
                visited[face][r][c] = 1;
                onward.push_back(other);
            }
        }
    }
    return onward;
}

int escape(vector<Board>& boards, vector<Hazard>& hazards) {
    Seams seams = sew(boards);
    vector<Board> visited;
    for (Board& board : boards) visited.push_back(Board(board.size(), vector<int>(board.size())));
    Spot goal = locate(boards, FLOOR, GOAL);
    vector<Spot> front = {locate(boards, TOP, START)};
    for (int turn = 1; !front.empty(); turn++) {
        spread(boards[FLOOR], hazards, turn);
        front = step(boards, seams, visited, front);
        if (visited[FLOOR][goal[1]][goal[2]]) return turn;
    }
    return -1;
}

Board read_board(int size) {
    Board board(size, vector<int>(size));
    for (auto& row : board) {
        for (int& value : row) cin >> value;
    }
    return board;
}

int main() {
    int floor_size, cube_size, hazard_count;
    cin >> floor_size >> cube_size >> hazard_count;
    vector<Board> boards(6);
    boards[FLOOR] = read_board(floor_size);
    for (int face = 0; face < 5; face++) boards[face] = read_board(cube_size);
    vector<Hazard> hazards(hazard_count);
    for (Hazard& hazard : hazards) {
        cin >> hazard.row >> hazard.column >> hazard.direction >> hazard.period;
        boards[FLOOR][hazard.row][hazard.column] = HAZARD;
    }
    cout << escape(boards, hazards) << '\n';
}
