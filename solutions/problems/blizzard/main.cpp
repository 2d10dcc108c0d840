// Blizzard on a list: unroll the spiral once, and never touch the board again.

#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

using Board = vector<vector<int>>;
using Line = vector<int>;  // the marbles from the centre out, without gaps

struct Run {
    int length, number;
};

struct Spell {
    int direction, reach;
};

const int AIMS[4][2] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};   // up, down, left, right
const int TURNS[4][2] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};  // left, down, right, up

// Each cell's index in the line.
Board spiral(int size) {
    Board place(size, vector<int>(size, -1));
    int row = size / 2, column = size / 2, index = 0;
    for (int leg = 0; leg < 2 * size - 1; leg++) {
        // 1, 1, 2, 2, ...; the last leg is cut short
        for (int step = 0; step < min(leg / 2 + 1, size - 1); step++) {
            row += TURNS[leg % 4][0];
            column += TURNS[leg % 4][1];
            place[row][column] = index++;
        }
    }
    return place;
}

Line unroll(const Board& board, const Board& place) {
    int size = board.size();
    Line line(size * size - 1);
    for (int row = 0; row < size; row++) {
        for (int column = 0; column < size; column++) {
            if (board[row][column]) line[place[row][column]] = board[row][column];
        }
    }
    line.erase(remove(line.begin(), line.end(), 0), line.end());
    return line;
}

void strike(Line& line, const Board& place, int aim, int reach) {
    int centre = place.size() / 2;
    // farthest first, so that the other indices stay true
    for (int steps = reach; steps > 0; steps--) {
        int index = place[centre + AIMS[aim][0] * steps][centre + AIMS[aim][1] * steps];
        if (index < (int)line.size()) line.erase(line.begin() + index);
    }
}

// Each run as its length and its number.
vector<Run> runs(const Line& line) {
    vector<Run> found;
    for (int number : line) {
        if (!found.empty() && found.back().number == number) {
            found.back().length++;
        } else {
            found.push_back({1, number});
        }
    }
    return found;
}

// One wave. Returns its points.
int explode(Line& line) {
    int points = 0;
    vector<Run> before = runs(line);
    line.clear();
    for (Run run : before) {
        if (run.length >= 4) {
            points += run.length * run.number;
        } else {
            line.insert(line.end(), run.length, run.number);
        }
    }
    return points;
}

Line rewrite(const Line& line, int capacity) {
    Line after;
    for (Run run : runs(line)) {
        after.push_back(run.length);
        after.push_back(run.number);
    }
    if ((int)after.size() > capacity) after.resize(capacity);
    return after;
}

int simulate(const Board& board, const vector<Spell>& spells) {
    int size = board.size();
    Board place = spiral(size);
    Line line = unroll(board, place);
    int score = 0;
    for (Spell spell : spells) {
        strike(line, place, spell.direction - 1, spell.reach);
        while (int points = explode(line)) score += points;
        line = rewrite(line, size * size - 1);
    }
    return score;
}

int main() {
    int size, count;
    cin >> size >> count;
    Board board(size, vector<int>(size));
    for (auto& row : board) {
        for (int& number : row) cin >> number;
    }
    vector<Spell> spells(count);
    for (Spell& spell : spells) cin >> spell.direction >> spell.reach;
    cout << simulate(board, spells) << '\n';
}
