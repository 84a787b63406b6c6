#pragma once

#include "ai/exercises/ProverBounds.h"
#include "ai/solver/Supply.h"

namespace fangkuai::exercises {

enum class Holding : std::uint8_t { Allowed, Barred };

/// Numbers every supply that can follow from a first one, which gets index 0, so that a search copies no queue.
class SupplyMap {
public:
    struct Choice {
        PieceType type;
        std::size_t next;
    };

    struct Entry {
        solver::Supply supply;
        PieceCounts stock{};
        /// The piece in play comes first.
        std::vector<Choice> choices{};
    };

    SupplyMap(const solver::Supply& supply, Holding holding) : holding_(holding) { add(supply); }

    const Entry& operator[](std::size_t index) const { return entries_[index]; }

private:
    std::size_t add(const solver::Supply& supply);

    Holding holding_;
    std::vector<Entry> entries_;
};

} // namespace fangkuai::exercises
