#include "ai/people/Animals.h"

#include "game/core/Random.h"

namespace fangkuai::people {

// The figures were tuned with `./dev bench animals`. Without the swings the better of two neighbours would win
// nearly every round, and no step of the ladder would be within a player's reach.
Character characterOf(Animal animal)
{
    using namespace std::chrono_literals;
    using enum Strength;
    switch (animal) {
    case Animal::Pig:
        return {.skill = {{.nodes = 100, .previews = 0, .carelessness = 40'000}, {2000ms, true}, Aim::Survive},
                .swing = {.speed = -15, .care = 900}};
    case Animal::Rabbit:
        return {.skill = {{.nodes = 100, .previews = 0, .carelessness = 4'800}, {1800ms, true}, Aim::Survive},
                .swing = {.speed = -20, .care = 700}};
    case Animal::Goat:
        return {.skill = {{.nodes = 100, .previews = 0, .carelessness = 1'300}, {2150ms, true}, Aim::Survive},
                .swing = {.speed = 10, .care = 300}};
    case Animal::Ox:
        return {.skill = {{.nodes = 100, .previews = 0, .carelessness = 500}, {1700ms, true}, Aim::StackCleanly},
                .swing = {.speed = 20, .care = 150}};
    case Animal::Rat:
        return {.skill = {{.nodes = 100, .previews = 0, .carelessness = 290}, {1380ms, true}, Aim::StackCleanly},
                .swing = {.speed = 42, .care = 200}};
    case Animal::Dog:
        return {
            .skill = {{.nodes = 100, .previews = 0, .carelessness = 280}, {1190ms, true}},
            .manner =
                Manner{.strength = Casual, .moves = 3, .reluctance = 60, .digsFirst = true, .piecesForEachSlip = 26},
            .swing = {.speed = 48, .care = 300}};
    case Animal::Rooster:
        return {.skill = {{.nodes = 200, .previews = 1, .carelessness = 130}, {990ms, true}},
                .manner = Manner{.strength = Regular, .moves = 3, .reluctance = 80, .piecesForEachSlip = 45},
                .swing = {.speed = 42, .care = 300}};
    case Animal::Horse:
        return {.skill = {{.nodes = 400, .previews = 2, .carelessness = 55}, {790ms, true}},
                .manner = Manner{.strength = Casual, .moves = 3, .reluctance = 50, .piecesForEachSlip = 70},
                .swing = {.speed = 42, .care = 300}};
    case Animal::Snake:
        return {.skill = {{.nodes = 800, .previews = 3, .carelessness = 50}, {670ms, true}},
                .manner = Manner{.strength = Strong, .moves = 3, .reluctance = 50, .piecesForEachSlip = 90},
                .swing = {.speed = 45, .care = 300}};
    case Animal::Monkey:
        return {.skill = {{.nodes = 3'000, .previews = 4, .carelessness = 12}, {540ms, true}},
                .manner = Manner{.strength = Strong, .moves = 4, .reluctance = 20, .piecesForEachSlip = 200},
                .swing = {.speed = 50, .care = 300}};
    case Animal::Tiger:
        return {.skill = {{.nodes = 3'000, .previews = 4, .carelessness = 10}, {380ms, true}},
                .manner = Manner{.strength = Strong, .moves = 5, .reluctance = 15, .piecesForEachSlip = 400},
                .swing = {.speed = 45, .care = 300}};
    case Animal::Dragon:
        break;
    }
    return {.skill = {{}, {330ms, true}}};
}

Character characterOf(Animal animal, std::uint64_t matchSeed, int round, Seat seat)
{
    return characterOf(animal).inRound(scramble(matchSeed) + allSeats.size() * round + indexOf(seat));
}

} // namespace fangkuai::people
