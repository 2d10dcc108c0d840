// Rudolph by direct simulation: both kinds of collision end in the same throw.

#include <algorithm>
#include <iostream>
#include <tuple>
#include <vector>
using namespace std;

struct Cell {
    int row, column;
};

struct Step {
    int down, right;
};

// up, right, down, left: the order of preference
const Step STEPS[4] = {{-1, 0}, {0, 1}, {1, 0}, {0, -1}};

struct Santa {
    int row, column;
    int score = 0;
    int stunned_until = 0;  // the last turn that it misses
    bool out = false;
};

using Board = vector<vector<Santa*>>;

int distance(int row, int column, Cell rudolph) {
    int down = row - rudolph.row, right = column - rudolph.column;
    return down * down + right * right;
}

int sign(int number) {
    return (number > 0) - (number < 0);
}

// Put down a Santa that is not on the board. Whoever stood there lands one step further.
void land(Board& board, Santa& santa, int row, int column, Step step) {
    int size = board.size();
    if (row < 0 || row >= size || column < 0 || column >= size) {
        santa.out = true;
        return;
    }
    Santa* other = board[row][column];
    if (other) land(board, *other, row + step.down, column + step.right, step);
    board[row][column] = &santa;
    santa.row = row;
    santa.column = column;
}

void collide(Board& board, Santa& santa, Cell rudolph, Step step, int power, int turn) {
    santa.score += power;
    santa.stunned_until = turn + 1;
    land(board, santa, rudolph.row + step.down * power, rudolph.column + step.right * power, step);
}

// Returns Rudolph's new cell.
Cell charge(Board& board, vector<Santa>& santas, Cell rudolph, int power, int turn) {
    auto key = [&](const Santa& santa) {
        return make_tuple(distance(santa.row, santa.column, rudolph), -santa.row, -santa.column);
    };
    Santa* target = nullptr;
    for (Santa& santa : santas) {
        if (!santa.out && (!target || key(santa) < key(*target))) target = &santa;
    }
    Step step = {sign(target->row - rudolph.row), sign(target->column - rudolph.column)};
    rudolph = {rudolph.row + step.down, rudolph.column + step.right};
    if (target->row == rudolph.row && target->column == rudolph.column) {
        board[target->row][target->column] = nullptr;
        collide(board, *target, rudolph, step, power, turn);
    }
    return rudolph;
}

void walk(Board& board, Santa& santa, Cell rudolph, int power, int turn) {
    Step best = {0, 0};
    int least = distance(santa.row, santa.column, rudolph);
    for (Step step : STEPS) {
        int row = santa.row + step.down, column = santa.column + step.right;
        // A cell that is nearer to Rudolph is never off the board.
        if (distance(row, column, rudolph) < least && !board[row][column]) {
            best = step;
            least = distance(row, column, rudolph);
        }
    }
    board[santa.row][santa.column] = nullptr;
    if (least == 0) {
        collide(board, santa, rudolph, {-best.down, -best.right}, power, turn);
    } else {
        land(board, santa, santa.row + best.down, santa.column + best.right, best);
    }
}

void reward(vector<Santa>& santas) {
    for (Santa& santa : santas) {
        if (!santa.out) santa.score++;
    }
}

int main() {
    int size, turns, count, rudolph_power, santa_power, row, column;
    cin >> size >> turns >> count >> rudolph_power >> santa_power >> row >> column;
    Cell rudolph = {row - 1, column - 1};
    Board board(size, vector<Santa*>(size, nullptr));
    vector<Santa> santas(count);
    for (int i = 0; i < count; i++) {
        int number;
        cin >> number >> row >> column;
        Santa& santa = santas[number - 1];
        santa.row = row - 1;
        santa.column = column - 1;
        board[santa.row][santa.column] = &santa;
    }
    auto is_out = [](const Santa& santa) { return santa.out; };
    for (int turn = 1; turn <= turns; turn++) {
        if (all_of(santas.begin(), santas.end(), is_out)) break;
        rudolph = charge(board, santas, rudolph, rudolph_power, turn);
        for (Santa& santa : santas) {
            if (!santa.out && santa.stunned_until < turn) {
                walk(board, santa, rudolph, santa_power, turn);
            }
        }
        reward(santas);
    }
    for (int i = 0; i < count; i++) cout << santas[i].score << (i + 1 < count ? ' ' : '\n');
}
