#pragma once

#include "ai/exercises/Exercise.h"
#include "ai/moves/Moves.h"
#include "ai/exercises/SupplyMap.h"

#include <cmath>
#include <map>

namespace fangkuai::test {

/// How hard a puzzle is: the exact chance that a player solves it who, at each turn, takes any placement of the piece
/// in play or of the one that a hold brings, all alike.
class PuzzleOdds {
public:
    /// As the number of coin tosses in a row that are as hard to win.
    static double tossesOf(const learn::Exercise& puzzle)
    {
        return -std::log2(PuzzleOdds(puzzle).chanceFrom(learn::Standing::of(puzzle.start.board), 0));
    }

private:
    explicit PuzzleOdds(const learn::Exercise& puzzle)
        : tasks_(puzzle.tasks), supplies_({puzzle.start.queue}, learn::Holding::Allowed)
    {
    }

    double chanceFrom(const learn::Standing& standing, std::size_t supply)
    {
        if (standing.hasDone(tasks_))
            return 1;
        const learn::SupplyMap::Entry& entry = supplies_[supply];
        if (!learn::leastNeed(tasks_, standing, entry.stock, entry.supply.size()))
            return 0;
        const std::tuple key(standing.field.hash(), standing.greyRows, supply);
        if (const auto known = chances_.find(key); known != chances_.end())
            return known->second;

        double sum = 0;
        int moves = 0;
        for (const auto [type, next] : entry.choices) {
            for (const bot::Placement& move : learn::placementsOf(standing.field, type, learn::Reach::QuarterTurns)) {
                sum += chanceFrom(standing.after(tasks_, move), next);
                ++moves;
            }
        }
        return chances_[key] = sum / std::max(moves, 1);
    }

    std::span<const learn::Task> tasks_;
    learn::SupplyMap supplies_;
    std::map<std::tuple<std::uint64_t, bot::Column, std::size_t>, double> chances_;
};

} // namespace fangkuai::test
