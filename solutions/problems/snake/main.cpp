// Snake by direct simulation: the body is a queue, which grows at the head and shrinks behind.

#include <iostream>
#include <map>
#include <queue>
#include <vector>
using namespace std;

using Board = vector<vector<int>>;
using Turns = map<int, char>;  // the turn that follows a second

struct Cell {
    int row, column;
};

const int EMPTY = 0, APPLE = 1, BODY = 2;
// Clockwise: right, down, left, up.
const int DR[] = {0, 1, 0, -1};
const int DC[] = {1, 0, -1, 0};

int turned(int heading, char letter) {
    return letter == 'D' ? (heading + 1) % 4 : (heading + 3) % 4;
}

int play(Board& board, const Turns& turns) {
    int size = board.size();
    int row = 0, column = 0, heading = 0, second = 0;
    queue<Cell> body;  // from tail to head
    body.push({row, column});
    board[row][column] = BODY;
    while (true) {
        second++;
        row += DR[heading];
        column += DC[heading];
        bool inside = 0 <= row && row < size && 0 <= column && column < size;
        if (!inside || board[row][column] == BODY) return second;
        // The tail moves only now, after the check for a crash.
        if (board[row][column] != APPLE) {
            Cell tail = body.front();
            body.pop();
            board[tail.row][tail.column] = EMPTY;
        }
        body.push({row, column});
        board[row][column] = BODY;
        if (turns.count(second)) heading = turned(heading, turns.at(second));
    }
}

int main() {
    int size, apple_count, turn_count;
    cin >> size >> apple_count;
    Board board(size, vector<int>(size, EMPTY));
    for (int i = 0; i < apple_count; i++) {
        int row, column;
        cin >> row >> column;
        board[row - 1][column - 1] = APPLE;
    }
    Turns turns;
    cin >> turn_count;
    for (int i = 0; i < turn_count; i++) {
        int second;
        char letter;
        cin >> second >> letter;
        turns[second] = letter;
    }
    cout << play(board, turns) << '\n';
}
