// Battleground by direct simulation: one function for each phase of a player's turn.

#include <algorithm>
#include <iostream>
#include <utility>
#include <vector>
using namespace std;

const int STEPS[4][2] = {{-1, 0}, {0, 1}, {1, 0}, {0, -1}};  // up, right, down, left: clockwise

struct Cell {
    int row, column;
};

struct Player {
    int row, column, heading, skill;
    int gun = 0;  // no gun adds nothing in a fight
    int score = 0;
};

struct Field {
    int size;
    vector<vector<vector<int>>> guns;
    vector<vector<Player*>> occupant;

    explicit Field(int size)
        : size(size), guns(size, vector<vector<int>>(size)),
          occupant(size, vector<Player*>(size, nullptr)) {}
};

Cell ahead(const Player& player) {
    return {player.row + STEPS[player.heading][0], player.column + STEPS[player.heading][1]};
}

bool inside(const Field& field, Cell cell) {
    return 0 <= cell.row && cell.row < field.size && 0 <= cell.column && cell.column < field.size;
}

void drop(Field& field, Player& player) {
    if (player.gun > 0) field.guns[player.row][player.column].push_back(player.gun);
    player.gun = 0;
}

// With its own gun on the pile, the player simply takes the best.
void rearm(Field& field, Player& player) {
    drop(field, player);
    vector<int>& pile = field.guns[player.row][player.column];
    if (!pile.empty()) {
        auto best = max_element(pile.begin(), pile.end());
        player.gun = *best;
        pile.erase(best);
    }
}

void claim(Field& field, Player& player) {
    field.occupant[player.row][player.column] = &player;
    rearm(field, player);
}

// The player is in no cell of `occupant` until it claims one.
void move(Field& field, Player& player) {
    field.occupant[player.row][player.column] = nullptr;
    if (!inside(field, ahead(player))) player.heading = (player.heading + 2) % 4;
    Cell cell = ahead(player);
    player.row = cell.row;
    player.column = cell.column;
}

// Returns the winner and the loser.
pair<Player*, Player*> fight(Player& player, Player& rival) {
    int lead = (player.skill + player.gun) - (rival.skill + rival.gun);
    if (lead > 0 || (lead == 0 && player.skill > rival.skill)) {
        player.score += lead;
        return {&player, &rival};
    }
    rival.score -= lead;
    return {&rival, &player};
}

void retreat(Field& field, Player& loser) {
    drop(field, loser);
    for (int tries = 0; tries < 4; tries++) {
        Cell cell = ahead(loser);
        if (inside(field, cell) && field.occupant[cell.row][cell.column] == nullptr) {
            loser.row = cell.row;
            loser.column = cell.column;
            break;
        }
        loser.heading = (loser.heading + 1) % 4;
    }
    claim(field, loser);
}

void take_turn(Field& field, Player& player) {
    move(field, player);
    Player* rival = field.occupant[player.row][player.column];
    if (rival == nullptr) {
        claim(field, player);
    } else {
        auto result = fight(player, *rival);
        Player *winner = result.first, *loser = result.second;
        retreat(field, *loser);
        claim(field, *winner);
    }
}

int main() {
    int size, player_count, rounds;
    cin >> size >> player_count >> rounds;
    Field field(size);
    for (int row = 0; row < size; row++) {
        for (int column = 0; column < size; column++) {
            int power;
            cin >> power;
            if (power > 0) field.guns[row][column].push_back(power);
        }
    }
    vector<Player> players(player_count);
    for (Player& player : players) {
        cin >> player.row >> player.column >> player.heading >> player.skill;
        player.row--;
        player.column--;
        field.occupant[player.row][player.column] = &player;
    }
    for (int round = 0; round < rounds; round++) {
        for (Player& player : players) take_turn(field, player);
    }
    for (int i = 0; i < player_count; i++) {
        cout << players[i].score << (i + 1 < player_count ? ' ' : '\n');
    }
}
