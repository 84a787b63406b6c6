#pragma once

#include "game/core/Vocabulary.h"

#include <bitset>
#include <string>
#include <variant>
#include <vector>

namespace fangkuai::solver {

/// A set of queues, written as a row of parts with or without commas between them: `T,[SZ]!*p4`. A letter is that
/// piece. `[LETTERS]` is one of those pieces, `[^LETTERS]` one of the others, and `*` one of all seven. With `pN` after
/// it, a set gives every ordered choice of N different pieces, and with `!` every order of all of them.
///
/// Alternatives are joined by `;`. They may differ in length, and a queue that several of them give counts once.
class Pattern {
public:
    /// The limit is on the sum over the alternatives, so here a repeated queue counts each time.
    static constexpr int mostQueues = 30'000'000;
    static constexpr int mostPieces = 100;

    enum class Fault : std::uint8_t {
        EmptyPart,
        UnknownPart,
        RepeatedLetter,
        EmptySet,
        BadCount,
        TooManyPieces,
        TooManyQueues,
    };
    struct Error {
        Fault fault;
        /// The text between two commas or semicolons that has the fault, as it was written.
        std::string part;
    };

    using PieceSet = std::bitset<allPieceTypes.size()>;

    /// One piece of a queue.
    struct Draw {
        PieceSet from;
        /// How many of the pieces just before it came from the same part, and so cannot come again.
        int earlier = 0;
    };
    /// What stands between two semicolons.
    using Alternative = std::vector<Draw>;

    /// Case and spaces do not matter.
    static std::variant<Pattern, Error> parse(std::string_view text);

    [[nodiscard]] const std::vector<Alternative>& alternatives() const { return alternatives_; }

private:
    Pattern() = default;

    std::vector<Alternative> alternatives_;
};

} // namespace fangkuai::solver
