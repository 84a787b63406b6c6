#pragma once

#include "base/Text.h"
#include "game/core/Rules.h"

#include <QCoreApplication>
#include <QJsonObject>

namespace fangkuai {

/// The messages of the Tetris Bot Protocol, from the bot's side. Its pieces are Modern's.
class BotProtocol {
    Q_DECLARE_TR_FUNCTIONS(BotProtocol)

public:
    enum class Plain : std::uint8_t { Rules, Stop, Quit, Unknown };

    struct Start {
        Board board{};
        std::optional<PieceType> hold{};
        /// The first is the piece in play.
        std::vector<PieceType> queue{};
        Chain chain{};
    };

    struct Suggest {
        /// Rows of garbage that wait. The key is our own addition, as the protocol has no meter.
        int incoming = 0;
    };

    struct Move {
        Piece piece{};
        Spin spin = Spin::None;
    };

    struct NewPiece {
        PieceType type = PieceType::I;
    };

    /// A Move is the message `play`.
    using Message = std::variant<Plain, Start, Suggest, Move, NewPiece>;

    static OrFailure<Message> read(const QByteArray& line);

    static QJsonObject info(const QString& version);
    static QJsonObject ready();
    /// Without a move, the bot gives up.
    static QJsonObject suggestion(const std::optional<Move>& move);

private:
    static OrFailure<Message> readStart(const QJsonObject& object);
    static OrFailure<Message> readSuggest(const QJsonValue& incoming);
    static OrFailure<Board> readBoard(const QJsonValue& value);
    static OrFailure<Message> readMove(const QJsonValue& move);
    static Failure wrong(const QString& key, const QString& expected, const QJsonValue& found);
};

} // namespace fangkuai
