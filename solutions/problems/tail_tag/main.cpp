// Tail Tag with each track as a list of cells: the team first, and then the free track.

#include <algorithm>
#include <iostream>
#include <utility>
#include <vector>
using namespace std;

using Board = vector<vector<int>>;
using Cell = pair<int, int>;  // row and column, from 0

const int SIDES[4][2] = {{-1, 0}, {0, 1}, {1, 0}, {0, -1}};

struct Team {
    vector<Cell> track;  // from the head to the tail, and on to the cell in front of the head
    int people;
};

// The two neighbours on the track.
vector<Cell> beside(const Board& board, Cell cell) {
    int size = board.size();
    vector<Cell> cells;
    for (auto& side : SIDES) {
        int r = cell.first + side[0], c = cell.second + side[1];
        if (0 <= r && r < size && 0 <= c && c < size && board[r][c] != 0) cells.push_back({r, c});
    }
    return cells;
}

Team trace(const Board& board, Cell head) {
    vector<Cell> two = beside(board, head);
    // The tail may touch the head, so only a 2 is sure to be the second person.
    Cell cell = board[two[0].first][two[0].second] == 2 ? two[0] : two[1];
    vector<Cell> track = {head};
    int people = 0;
    while (cell != head) {
        Cell previous = track.back();
        track.push_back(cell);
        if (board[cell.first][cell.second] == 3) people = track.size();
        two = beside(board, cell);
        cell = two[0] == previous ? two[1] : two[0];
    }
    return {track, people};
}

void advance_teams(vector<Team>& teams) {
    for (Team& team : teams) rotate(team.track.begin(), team.track.end() - 1, team.track.end());
}

// The cells that the ball would cross, in order.
vector<Cell> throw_ball(int size, int round_number) {
    int index = (round_number - 1) % (4 * size);
    int side = index / size, line = index % size, last = size - 1;
    vector<Cell> ball;
    for (int step = 0; step < size; step++) {
        if (side == 0) ball.push_back({line, step});
        else if (side == 1) ball.push_back({last - step, line});
        else if (side == 2) ball.push_back({last - line, last - step});
        else ball.push_back({step, last - line});
    }
    return ball;
}

// The free track is reversed too, so that the list still ends in front of the head.
void turn_round(Team& team) {
    reverse(team.track.begin(), team.track.begin() + team.people);
    reverse(team.track.begin() + team.people, team.track.end());
}

int hit(vector<Team>& teams, const vector<Cell>& ball) {
    for (Cell cell : ball) {
        for (Team& team : teams) {
            for (int place = 1; place <= team.people; place++) {
                if (team.track[place - 1] == cell) {
                    turn_round(team);
                    return place * place;
                }
            }
        }
    }
    return 0;
}

int main() {
    int size, team_count, rounds;
    cin >> size >> team_count >> rounds;
    Board board(size, vector<int>(size));
    for (auto& row : board) {
        for (int& value : row) cin >> value;
    }
    vector<Team> teams;
    for (int row = 0; row < size; row++) {
        for (int column = 0; column < size; column++) {
            if (board[row][column] == 1) teams.push_back(trace(board, {row, column}));
        }
    }
    int score = 0;
    for (int round_number = 1; round_number <= rounds; round_number++) {
        advance_teams(teams);
        score += hit(teams, throw_ball(size, round_number));
    }
    cout << score << '\n';
}
