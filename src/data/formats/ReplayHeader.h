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
    using Line = ReplayLines::Line;
    using Complaint = std::optional<Refusal>;

    explicit ReplayHeader(ReplayLines& lines) : lines_(lines) {}

    Complaint readFormat();
    void collect();
    Complaint readRevision();
    Complaint checkKeys();
    Complaint readGame();
    Complaint readTheRest();

    /// The first with \a key, or null.
    [[nodiscard]] const Line* find(std::string_view key) const;
    /// Returns whether the values of \a line, the \a nth with its key, make sense.
    bool apply(const Line& line, int nth);
    bool applyToSeat(std::string_view key, Words values);

    ReplayLines& lines_;
    unsigned format_ = 0;
    std::vector<Line> collected_;
    bool reachedBegin_ = false;
    Replay replay_;
};

} // namespace fangkuai
