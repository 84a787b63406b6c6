#pragma once

#include "game/core/Catalog.h"
#include "game/core/Handicap.h"

namespace fangkuai {

/// Goes up when a rule changes, so that a log is only ever played by the rules that it was made under.
inline constexpr int latestRevision = 2;

struct StartingPosition {
    Board board{};
    /// Dealt before the seed's pieces.
    std::vector<PieceType> queue{};
    std::optional<PieceType> heldPiece{};

    friend bool operator==(const StartingPosition&, const StartingPosition&) = default;
};

/// All that decides a match, the keys apart.
struct Setup {
    static constexpr Range<Millis> intervalRange{Millis(100), Millis(2000)};
    /// For any goal that has a figure.
    static constexpr Range<int> goalFigures{1, 86'400};

    GameKind kind = GameKind::Classic;
    int revision = latestRevision;
    Goal goal{};
    Seating seating{};
    StartingPosition start{};
    int level = 1;
    /// In place of the rules' own time for a row.
    std::optional<Millis> interval{};
    std::uint64_t seed = 0;
    /// The player named the seed, and may know its pieces.
    bool seedChosen = false;
    std::optional<Handicap> handicap{};
    /// It is played at two computers, so an attack is on its way until a Receive brings it in.
    bool linked = false;

    /// With the game's default variant and level, for one person at this computer.
    static Setup of(GameKind kind, std::uint64_t seed = 0);
    /// With the goal and the rival of \a variant, which the game must have.
    static Setup ofVariant(GameKind kind, int variant, std::uint64_t seed = 0);

    [[nodiscard]] const GameInfo& info() const { return infoOf(kind); }
    /// The one that it is filed under: that with its goal and rival, or else the nearest.
    [[nodiscard]] const Variant& variant() const;
    [[nodiscard]] bool levelRises() const;
    [[nodiscard]] bool isValid() const;
    [[nodiscard]] bool isRanked() const;

    friend bool operator==(const Setup&, const Setup&) = default;
};

} // namespace fangkuai
