#pragma once

#include "data/formats/ReplayLines.h"
#include "game/replay/Replay.h"

namespace fangkuai {

inline constexpr std::array<std::string_view, 4> occupantKindNames{"nobody", "local", "computer", "remote"};

/// Reads a replay up to its `begin`. The lines are known by their keys, and may stand in any order.
class ReplayHeader {
    Q_DECLARE_TR_FUNCTIONS(ReplayHeader)

public:
    struct Refusal {
        Failure failure;
        /// The file is not damaged: a later release made it.
        bool needsUpdate = false;
    };

    /// The replay has no log yet.
    static std::variant<Replay, Refusal> read(ReplayLines& lines);

private:
    explicit ReplayHeader(ReplayLines& lines) : lines_(lines) {}

    std::optional<Refusal> readFormat();
    void collect();
    std::optional<Refusal> readRevision();
    std::optional<Refusal> checkKeys();
    std::optional<Refusal> readGame();
    std::optional<Refusal> readTheRest();

    /// The first with \a key, or null.
    [[nodiscard]] const TokenizedLine* find(std::string_view key) const;
    /// Returns whether the values of \a line, the \a nth with its key, make sense.
    bool apply(const TokenizedLine& line, int nth);
    bool applyToSeat(std::string_view key, Tokens values);

    ReplayLines& lines_;
    unsigned format_ = 0;
    std::vector<TokenizedLine> collected_;
    bool reachedBegin_ = false;
    Replay replay_;
};

} // namespace fangkuai
