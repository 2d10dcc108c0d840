// Cube with rings: a turn shifts the face's own 8 stickers, and the 12 around it.

#include <iostream>
#include <string>
#include <vector>
using namespace std;

using Cube = vector<string>;  // each face's outer stickers, clockwise from its top left

// a face, and an index into its ring
struct Spot {
    int face, index;
};

const int U = 0, D = 1, F = 2, B = 3, L = 4, R = 5;
const string FACES = "UDFBLR";
const string COLOURS = "wyrogb";
// The faces beyond each face's top, right, bottom and left side.
const int NEIGHBOURS[6][4] = {
    {B, R, F, L},
    {F, R, B, L},
    {U, R, D, L},
    {U, L, D, R},
    {U, F, D, B},
    {U, B, D, F},
};

vector<Spot> ring_of(int face) {
    vector<Spot> ring;
    for (int index = 0; index < 8; index++) ring.push_back({face, index});
    return ring;
}

// Every strip is read clockwise on its own face, so none ever needs reversing.
vector<Spot> belt_of(int face) {
    vector<Spot> belt;
    for (int neighbour : NEIGHBOURS[face]) {
        int side = 0;
        while (NEIGHBOURS[neighbour][side] != face) side++;
        for (int along = 0; along < 3; along++) belt.push_back({neighbour, (2 * side + along) % 8});
    }
    return belt;
}

void shift(Cube& cube, const vector<Spot>& spots, int steps) {
    // Read them all before writing any.
    string colours;
    for (Spot spot : spots) colours += cube[spot.face][spot.index];
    int count = spots.size();
    for (int start = 0; start < count; start++) {
        Spot end = spots[(start + steps) % count];
        cube[end.face][end.index] = colours[start];
    }
}

void turn(Cube& cube, const string& move) {
    int face = FACES.find(move[0]);
    // One quarter back is three quarters on.
    int quarters = move[1] == '+' ? 1 : 3;
    shift(cube, ring_of(face), 2 * quarters);
    shift(cube, belt_of(face), 3 * quarters);
}

string up_face(const Cube& cube) {
    const string& ring = cube[U];
    string back = {ring[0], ring[1], ring[2]};
    string middle = {ring[7], COLOURS[U], ring[3]};
    string front = {ring[6], ring[5], ring[4]};
    return back + "\n" + middle + "\n" + front;
}

int main() {
    int cases;
    cin >> cases;
    while (cases--) {
        Cube cube;
        for (char colour : COLOURS) cube.push_back(string(8, colour));
        int moves;
        cin >> moves;
        while (moves--) {
            string move;
            cin >> move;
            turn(cube, move);
        }
        cout << up_face(cube) << '\n';
    }
}
