"""Fine Dust as a reader might write it: right, and with dust that leaks into the purifier."""

from solutions.problems import find_problem

DUST = find_problem("fine-dust")

RIGHT = """\
R, C, T = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(R)]
top = [row[0] for row in board].index(-1)

def spread():
    new = [row[:] for row in board]
    for r in range(R):
        for c in range(C):
            share = max(board[r][c], 0) // 5
            for y, x in (r-1, c), (r+1, c), (r, c-1), (r, c+1):
                if 0 <= y < R and 0 <= x < C:
                    if board[y][x] != -1:
                        new[y][x] += share
                        new[r][c] -= share
    return new

def blow(r, turn):
    c, dr, dc, held = 1, 0, 1, 0
    while board[r][c] != -1:
        board[r][c], held = held, board[r][c]
        if not (0 <= r + dr < R and 0 <= c + dc < C):
            dr, dc = -dc * turn, dr * turn
        r, c = r + dr, c + dc

for _ in range(T):
    board = spread()
    blow(top, 1)
    blow(top + 1, -1)
print(sum(map(sum, board)) + 2)
"""
LEAKY = RIGHT.replace("board[y][x] != -1", "(y, x) != (top, 0)")

LEAKY_CPP = """\
#include <cstdio>
#include <cstring>
#include <utility>
int R, C, T, top, a[50][50], b[50][50], dy[] = {-1, 1, 0, 0}, dx[] = {0, 0, -1, 1};

void show(const char* phase) {
    puts(phase);
    for (int r = 0; r < R; r++, puts(""))
        for (int c = 0; c < C; c++) printf("%d ", a[r][c]);
}

void spread() {
    memcpy(b, a, sizeof a);
    for (int r = 0; r < R; r++) for (int c = 0; c < C; c++) for (int d = 0; d < 4; d++) {
        int y = r + dy[d], x = c + dx[d];
        if (y < 0 || y >= R || x < 0 || x >= C || (y == top && x == 0)) continue;
        a[y][x] += b[r][c] / 5;
        a[r][c] -= b[r][c] / 5;
    }
}

void blow(int r, int turn) {
    for (int c = 1, dr = 0, dc = 1, held = 0; a[r][c] != -1; r += dr, c += dc) {
        std::swap(a[r][c], held);
        if (r + dr >= 0 && r + dr < R && c + dc >= 0 && c + dc < C) continue;
        std::swap(dr, dc);
        dr *= -turn;
        dc *= turn;
    }
}

int main() {
    scanf("%d %d %d", &R, &C, &T);
    for (int r = 0; r < R; r++) for (int c = 0; c < C; c++) scanf("%d", &a[r][c]);
    while (a[top][0] != -1) top++;
    while (T--) {
        spread();
        show("spread");
        blow(top, 1);
        blow(top + 1, -1);
        show("blown");
    }
    int sum = 2;
    for (int r = 0; r < R; r++) for (int c = 0; c < C; c++) sum += a[r][c];
    printf("%d\\n", sum);
}
"""
