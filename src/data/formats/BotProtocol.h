#pragma once

#include "ai/moves/Plan.h"
#include "base/Text.h"
#include "game/core/Rules.h"

#include <QCoreApplication>
#include <QJsonObject>

namespace fangkuai {

/// Reads and writes the messages of the Tetris Bot Protocol, from the bot's side. Pieces follow the Modern rules.
class BotProtocol {
    Q_DECLARE_TR_FUNCTIONS(BotProtocol)

public:
    /// The messages that carry no data.
    enum class Simple : std::uint8_t { Rules, Stop, Quit, Unknown };

    struct Start {
        Board board{};
        std::optional<PieceType> hold{};
        /// The first piece of the queue is the one in play.
        std::vector<PieceType> queue{};
        Chain chain{};
    };

    struct Suggest {
        /// The rows of garbage that are waiting. This key is our own addition, as the protocol has no garbage meter.
        int incoming = 0;
    };

    struct NewPiece {
        PieceType type = PieceType::I;
    };

    /// A message from the front end. A Placement stands for the message `play`.
    using Message = std::variant<Simple, Start, Suggest, Placement, NewPiece>;

    static OrFailure<Message> read(const QByteArray& line);

    static QJsonObject info(const QString& version);
    static QJsonObject ready();
    /// Builds the answer to `suggest`. The best of the \a plans comes first. Without any, it says that the bot gives
    /// up.
    static QJsonObject suggestion(std::span<const Plan> plans);

private:
    static OrFailure<Message> readStart(const QJsonObject& object);
    static OrFailure<Message> readSuggest(const QJsonValue& incoming);
    static OrFailure<Board> readBoard(const QJsonValue& value);
    static OrFailure<Message> readMove(const QJsonValue& move);
    static Failure wrong(const QString& key, const QString& expected, const QJsonValue& found);
};

} // namespace fangkuai
