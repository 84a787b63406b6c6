#pragma once

#include "ai/moves/Turn.h"
#include "data/formats/BotProtocol.h"

namespace fangkuai::cli {

/// Tracks the game that a front end describes through the bot protocol, and answers its messages.
class BotSession {
    Q_DECLARE_TR_FUNCTIONS(BotSession)

public:
    enum class Style : std::uint8_t {
        Attack, ///< The search plays a match.
        Dig,    ///< The search clears the garbage in as few pieces as it can.
        People, ///< The model's first choices are played, with no search.
    };

    struct Options {
        Style style = Style::Attack;
        int nodes = 0;
    };

    explicit BotSession(Options options) : options_(options) {}

    /// Prints the answer, if one is due. A message that fails changes nothing.
    std::optional<Failure> handle(const BotProtocol::Message& message);
    [[nodiscard]] bool hasQuit() const { return quit_; }

private:
    std::optional<Failure> handleSimple(BotProtocol::Simple message);
    std::optional<Failure> suggest(int incoming) const;
    std::optional<Failure> play(const Placement& move);
    [[nodiscard]] std::vector<Plan> bestMoves(int incoming) const;
    [[nodiscard]] std::optional<Failure> checkPieceInPlay() const;
    static Failure notStarted();

    Options options_;
    std::optional<Turn> turn_;
    bool quit_ = false;
};

} // namespace fangkuai::cli
