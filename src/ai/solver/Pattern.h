#pragma once

#include "ai/moves/Field.h"

#include <bitset>
#include <functional>
#include <string>

namespace fangkuai::solver {

/// A set of queues, written as a row of parts with or without commas between them: `T,[SZ]!*p4`. A letter is that
/// piece. `[LETTERS]` is one of those pieces, `[^LETTERS]` one of the others, and `*` one of all seven. With `pN` after
/// it, a set gives every ordered choice of N different pieces, and with `!` every order of all of them.
///
/// Alternatives are joined by `;`. They may differ in length, and a queue that several of them give counts once.
class Pattern {
public:
    /// The limit is on the sum over the alternatives, so here a repeated queue counts each time.
    static constexpr int mostQueues = 1'000'000;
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
    using Visitor = std::function<void(std::span<const PieceType> start, int queues)>;

    /// Case and spaces do not matter.
    static std::variant<Pattern, Error> parse(std::string_view text);

    [[nodiscard]] int queueCount() const;
    /// Visits each way that the first \a pieces of a queue can go, with the number of queues that begin so. A shorter
    /// queue is visited whole.
    void forEachStart(int pieces, const Visitor& visit) const;

private:
    /// One piece of a queue.
    struct Draw {
        PieceSet from;
        /// How many of the pieces just before it came from the same part, and so cannot come again.
        int earlier = 0;
    };

    /// The text between two semicolons.
    struct Alternative {
        std::vector<Draw> draws;

        std::optional<Fault> addParts(std::string_view written);
        /// Returns how many ways there are to go on once that many pieces have been \a drawn.
        [[nodiscard]] int endingsAfter(std::size_t drawn) const;
        [[nodiscard]] bool allows(std::span<const PieceType> start, PieceType next) const;
    };

    class Enumerator;

    Pattern() = default;

    std::vector<Alternative> alternatives_;
};

/// How many positions one count may look at. The time that a board takes cannot be told from its size.
inline constexpr std::int64_t mostPositions = 20'000'000;

/// Counts the queues of \a pattern that have a perfect clear of \a rows rows, as findPerfectClear() defines it, with
/// the hold empty at first and no limit on a piece's moves. The full rows of \a field clear at once, and count among
/// \a rows. Returns nothing if it would take more than \a positions to tell.
std::optional<int> countPerfectClears(Field field, const Pattern& pattern, int rows,
                                      std::int64_t positions = mostPositions);

} // namespace fangkuai::solver
