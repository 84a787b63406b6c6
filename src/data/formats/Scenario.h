#pragma once

#include "base/Text.h"
#include "game/core/Game.h"

#include <QCoreApplication>

namespace fangkuai {

/// A position and the keys played on it: one line of `fangkuai-cli sim`.
class Scenario {
    Q_DECLARE_TR_FUNCTIONS(Scenario)

public:
    static OrFailure<Scenario> fromJson(const QByteArray& line);

    /// Reads the key `board`, for any line that sets up a position as a scenario does.
    static OrFailure<Board> boardIn(const QJsonObject& object, int mostRows = Board::height);

    [[nodiscard]] Game play() const;

private:
    /// One word of the key `steps`: a change of a key, or a wait.
    struct Input {
        enum class Kind : std::uint8_t { Tap, Press, Release, Wait };

        Kind kind = Kind::Wait;
        Action action = Action::Left;
        Millis wait{};
    };

    // Each of these reads some keys, and returns what is wrong with them, if anything.
    using ErrorMessage = std::optional<QString>;
    ErrorMessage readRules(const QJsonObject& object);
    ErrorMessage readNumbers(const QJsonObject& object);
    ErrorMessage readBoard(const QJsonObject& object);
    ErrorMessage readQueue(const QJsonObject& object);
    ErrorMessage readPiece(const QJsonObject& object);
    ErrorMessage readSteps(const QJsonObject& object);

    const Rules* rules_ = nullptr;
    GameOptions options_;
    std::vector<Input> inputs_;
};

} // namespace fangkuai
