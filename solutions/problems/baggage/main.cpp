// Baggage Belts by direct simulation: one function for each phase of a turn.

#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

using Belts = vector<vector<int>>;  // the input's grid, which never changes
using Board = vector<vector<int>>;  // the number of the bag on each cell, or 0

const int EXIT = 9;
// By the input's codes: 1 is down, 2 left, 3 up and 4 right.
const int STEPS[5][2] = {{0, 0}, {1, 0}, {0, -1}, {-1, 0}, {0, 1}};

struct Bag {
    int due = 0, entry_row = 0, entry_column = 0, weight = 0;
    bool entered = false;
    int stayed = 0;  // turns in a row without moving
    bool damaged = false;
    int taken_off = 0;
};

struct Cell {
    int row, column;
};

Cell ahead(const Belts& belts, int row, int column) {
    auto& step = STEPS[belts[row][column]];
    return {row + step[0], column + step[1]};
}

bool beats(const vector<Bag>& bags, int one, int other) {
    if (bags[one].weight != bags[other].weight) return bags[one].weight > bags[other].weight;
    return one < other;
}

// For each cell, the one bag that may go there.
Board contest(const Belts& belts, const Board& board, const vector<Bag>& bags) {
    int size = board.size();
    Board winner(size, vector<int>(size, 0));
    for (int row = 0; row < size; row++) {
        for (int column = 0; column < size; column++) {
            int number = board[row][column];
            if (number == 0) continue;
            Cell to = ahead(belts, row, column);
            int rival = winner[to.row][to.column];
            if (rival == 0 || beats(bags, number, rival)) winner[to.row][to.column] = number;
        }
    }
    return winner;
}

// Every bag from here to the first empty cell must have won the cell ahead of it.
bool can_move(const Belts& belts, const Board& board, const Board& winner, int row, int column) {
    while (board[row][column] != 0) {
        Cell to = ahead(belts, row, column);
        if (winner[to.row][to.column] != board[row][column]) return false;
        row = to.row;
        column = to.column;
    }
    return true;
}

// Read the old board and write a new one, so that all bags move at once.
Board move(const Belts& belts, const Board& board, vector<Bag>& bags) {
    int size = board.size();
    Board winner = contest(belts, board, bags);
    Board after(size, vector<int>(size, 0));
    for (int row = 0; row < size; row++) {
        for (int column = 0; column < size; column++) {
            int number = board[row][column];
            if (number == 0) continue;
            if (can_move(belts, board, winner, row, column)) {
                Cell to = ahead(belts, row, column);
                after[to.row][to.column] = number;
                bags[number].stayed = 0;
            } else {
                after[row][column] = number;
                bags[number].stayed++;
            }
        }
    }
    return after;
}

// Returns how many bags are taken off.
int inspect(const Belts& belts, Board& board, vector<Bag>& bags, int turn) {
    int size = board.size(), count = 0;
    for (int row = 0; row < size; row++) {
        for (int column = 0; column < size; column++) {
            if (board[row][column] == 0) continue;
            Bag& bag = bags[board[row][column]];
            if (belts[row][column] == EXIT) {
                bag.taken_off = turn;
                board[row][column] = 0;
                count++;
            }
            if (bag.stayed == 3) bag.damaged = true;
        }
    }
    return count;
}

// The earliest bag comes first and fills its cell, so the later ones wait.
void load(Board& board, vector<Bag>& bags, const vector<int>& by_due, int turn) {
    for (int number : by_due) {
        Bag& bag = bags[number];
        if (!bag.entered && bag.due <= turn && board[bag.entry_row][bag.entry_column] == 0) {
            board[bag.entry_row][bag.entry_column] = number;
            bag.entered = true;
        }
    }
}

int main() {
    int size, count;
    cin >> size;
    Belts belts(size, vector<int>(size));
    for (auto& row : belts) {
        for (int& value : row) cin >> value;
    }
    cin >> count;
    vector<Bag> bags(count + 1);
    vector<int> by_due;
    for (int number = 1; number <= count; number++) {
        Bag& bag = bags[number];
        cin >> bag.due >> bag.entry_row >> bag.entry_column >> bag.weight;
        bag.entry_row--;
        bag.entry_column--;
        by_due.push_back(number);
    }
    sort(by_due.begin(), by_due.end(), [&](int a, int b) { return bags[a].due < bags[b].due; });
    Board board(size, vector<int>(size, 0));
    int remaining = count;
    for (int turn = 1; remaining > 0; turn++) {
        board = move(belts, board, bags);
        remaining -= inspect(belts, board, bags, turn);
        load(board, bags, by_due, turn);
    }
    for (int number = 1; number <= count; number++) {
        Bag& bag = bags[number];
        cout << (bag.damaged ? -bag.taken_off : bag.taken_off) << (number < count ? ' ' : '\n');
    }
}
