// Parcels by direct simulation: a board of numbers, and a list of rectangles in input order.

#include <iostream>
#include <vector>
using namespace std;

using Board = vector<vector<int>>;

const int EMPTY = 0;
const int LEFT = 0, RIGHT = 1;

struct Parcel {
    int number, height, width;
    int top = 0, left;
    bool gone = false;
};

void paint(Board& hold, const Parcel& parcel, int value) {
    for (int row = parcel.top; row < parcel.top + parcel.height; row++) {
        for (int column = parcel.left; column < parcel.left + parcel.width; column++) {
            hold[row][column] = value;
        }
    }
}

bool can_fall(const Board& hold, const Parcel& parcel) {
    int size = hold.size(), below = parcel.top + parcel.height;
    if (below == size) return false;
    for (int column = parcel.left; column < parcel.left + parcel.width; column++) {
        if (hold[below][column] != EMPTY) return false;
    }
    return true;
}

// Lower a parcel that is not on the board as far as it goes, and paint it there.
void drop(Board& hold, Parcel& parcel) {
    while (can_fall(hold, parcel)) parcel.top++;
    paint(hold, parcel, parcel.number);
}

bool can_leave(const Board& hold, const Parcel& parcel, int side) {
    int size = hold.size();
    int start = side == LEFT ? 0 : parcel.left + parcel.width;
    int end = side == LEFT ? parcel.left : size;
    for (int row = parcel.top; row < parcel.top + parcel.height; row++) {
        for (int column = start; column < end; column++) {
            if (hold[row][column] != EMPTY) return false;
        }
    }
    return true;
}

int unload(Board& hold, vector<Parcel>& parcels, int side) {
    Parcel* chosen = nullptr;
    for (Parcel& parcel : parcels) {
        if (parcel.gone || !can_leave(hold, parcel, side)) continue;
        if (chosen == nullptr || parcel.number < chosen->number) chosen = &parcel;
    }
    paint(hold, *chosen, EMPTY);
    chosen->gone = true;
    return chosen->number;
}

// Whatever is under a parcel came in before it, so one pass in input order is enough.
void settle(Board& hold, vector<Parcel>& parcels) {
    for (Parcel& parcel : parcels) {
        if (!parcel.gone) {
            paint(hold, parcel, EMPTY);
            drop(hold, parcel);
        }
    }
}

int main() {
    int size, count;
    cin >> size >> count;
    Board hold(size, vector<int>(size, EMPTY));
    vector<Parcel> parcels(count);
    for (Parcel& parcel : parcels) {
        int column;
        cin >> parcel.number >> parcel.height >> parcel.width >> column;
        parcel.left = column - 1;
        drop(hold, parcel);
    }
    for (int turn = 0; turn < count; turn++) {
        cout << unload(hold, parcels, turn % 2 == 0 ? LEFT : RIGHT) << '\n';
        settle(hold, parcels);
    }
}
