#pragma once

#include "ai/exercises/Exercise.h"
#include "ai/exercises/SupplyMap.h"
#include "ai/moves/ModernPlacements.h"

#include <cmath>
#include <map>

namespace fangkuai::test {

/// How hard a puzzle is: the exact chance that a player solves it who, at each turn, takes any placement of the piece
/// in play or of the one that a hold brings, all alike.
class PuzzleOdds {
public:
    /// Returns the number of coin tosses in a row that are as hard to win as the puzzle.
    static double tossesOf(const exercises::Exercise& puzzle)
    {
        return -std::log2(PuzzleOdds(puzzle).chanceFrom(exercises::TaskProgress::of(puzzle.start.board), 0));
    }

private:
    explicit PuzzleOdds(const exercises::Exercise& puzzle)
        : tasks_(puzzle.tasks), supplies_({puzzle.start.queue}, exercises::Holding::Allowed)
    {
    }

    double chanceFrom(const exercises::TaskProgress& progress, std::size_t supply)
    {
        if (progress.hasDone(tasks_))
            return 1;
        const exercises::SupplyMap::Entry& entry = supplies_[supply];
        if (!exercises::leastNeed(tasks_, progress, entry.stock, entry.supply.size()))
            return 0;
        const std::tuple key(progress.field.hash(), progress.greyRows, supply);
        if (const auto known = chances_.find(key); known != chances_.end())
            return known->second;

        double sum = 0;
        int moves = 0;
        for (const auto [type, next] : entry.choices) {
            for (const Placement& move : placementsOf(progress.field, type, MoveSet::QuarterTurns)) {
                sum += chanceFrom(progress.after(tasks_, move), next);
                ++moves;
            }
        }
        return chances_[key] = sum / std::max(moves, 1);
    }

    std::span<const exercises::Task> tasks_;
    exercises::SupplyMap supplies_;
    std::map<std::tuple<std::uint64_t, Column, std::size_t>, double> chances_;
};

} // namespace fangkuai::test
