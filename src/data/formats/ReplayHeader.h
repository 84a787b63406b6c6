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
        /// Whether the file is refused because a later release made it, and not because it is damaged.
        bool needsUpdate = false;
    };

    /// Reads the header from \a lines. The replay that it returns has no log yet.
    static std::variant<Replay, Refusal> read(ReplayLines& lines);

private:
    explicit ReplayHeader(ReplayLines& lines) : lines_(lines) {}

    std::optional<Refusal> readFormat();
    void collect();
    std::optional<Refusal> readRevision();
    std::optional<Refusal> checkKeys();
    std::optional<Refusal> readGame();
    std::optional<Refusal> readTheRest();

    /// Returns the first line with \a key, or null if there is none.
    [[nodiscard]] const TokenizedLine* find(std::string_view key) const;
    /// Stores the values of \a line, which is the \a nth with its key, and returns whether they are valid.
    bool apply(const TokenizedLine& line, int nth);
    bool applyToCustom(std::string_view key, Tokens values);
    bool applyToStage(std::string_view key, Tokens values);
    bool applyToSeat(std::string_view key, Tokens values);

    ReplayLines& lines_;
    unsigned format_ = 0;
    std::vector<TokenizedLine> collected_;
    bool reachedBegin_ = false;
    Replay replay_;
};

} // namespace fangkuai
