#pragma once

#include "data/import/TtrGame.h"

#include <QJsonArray>
#include <QSet>

namespace fangkuai::ttr {

/// What a file holds of one player's game, whichever container it has.
struct Recording {
    QString name{};
    QJsonArray events{};
    QJsonObject options{};
    QJsonObject statistics{};
    QString endReason{};

    /// Returns the frame of the last event, which no other may pass.
    [[nodiscard]] double frames() const { return events.isEmpty() ? 0 : events.last()["frame"].toDouble(); }
};

/// Plays the events of a recording, and yields its transcript only if the game comes out as the file says.
class EventPlayer {
    Q_DECLARE_TR_FUNCTIONS(ttr::EventPlayer)

public:
    static constexpr int largestAttack = 1000;
    static constexpr int mostWaitingRows = 2000;
    static constexpr int mostTargets = 16;

    /// A game that \a isMatch is judged as one of Versus. It is refused once it has more than \a mostPieces.
    static OrFailure<Transcript> play(const Recording& recording, const QDateTime& date, bool isMatch, int mostPieces);

private:
    using MaybeFailure = std::optional<Failure>;

    EventPlayer(const Recording& recording, const Options& options, bool isMatch);

    MaybeFailure play(const QJsonObject& event);
    MaybeFailure changeKey(const QJsonObject& data, bool isDown);
    MaybeFailure hear(const QJsonObject& message);
    MaybeFailure setTargets(const QJsonValue& targets);
    /// Returns the message for an event whose \a field makes no sense.
    [[nodiscard]] Failure damaged(const QString& field) const;

    const Recording& recording_;
    double lastFrame_;
    Game game_;
    QSet<QString> heard_;
    QJsonObject lastSnapshot_;
};

} // namespace fangkuai::ttr
