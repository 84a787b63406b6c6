#pragma once

#include "bot/Field.h"

#include <functional>
#include <string>

namespace fangkuai::solver {

/// A set of queues, written as parts with commas between them: `T,[SZ]p2,*p4`. A letter is that piece, `[LETTERS]pN` is
/// every ordered choice of N of those pieces, and `*` stands for all seven. Without `pN`, one is chosen.
class Pattern {
public:
    static constexpr int mostQueues = 1'000'000;
    static constexpr int mostPieces = 100;

    enum class Fault : std::uint8_t { EmptyPart, UnknownPart, RepeatedLetter, BadCount, TooManyPieces, TooManyQueues };
    struct Error {
        Fault fault;
        /// Where it was found, as it was written.
        std::string part;
    };

    /// Case and spaces do not matter.
    static std::variant<Pattern, Error> parse(std::string_view text);

    /// The pieces in each queue.
    [[nodiscard]] int length() const { return static_cast<int>(draws_.size()); }
    [[nodiscard]] int queueCount() const { return queueCount_; }
    /// Visits each way that the first \a pieces of a queue can go. Equally many queues begin with each.
    void forEachStart(int pieces, const std::function<void(std::span<const PieceType>)>& visit) const;

private:
    /// One piece of the queue.
    struct Draw {
        std::vector<PieceType> from;
        /// How many of those just before it came from the same part, and cannot come again.
        int earlier = 0;
    };

    Pattern() = default;

    std::optional<Fault> addPart(std::string part);

    std::vector<Draw> draws_;
    int queueCount_ = 1;
};

/// Positions that one count may look at. The time that a board takes cannot be told from its size.
inline constexpr std::int64_t mostPositions = 20'000'000;

/// How many queues of \a pattern have a perfect clear of \a rows rows, as findPerfectClear() defines it, with the hold
/// empty at first and no limit on a piece's moves. None if it would take more than \a positions to tell.
std::optional<int> countPerfectClears(const bot::Field& field, const Pattern& pattern, int rows,
                                      std::int64_t positions = mostPositions);

} // namespace fangkuai::solver
