#pragma once

#include "data/import/TranscriptCursor.h"
#include "window/board/Effects.h"

#include <QCoreApplication>

namespace fangkuai {

/// Builds the scene for one seat of an imported round.
class TranscriptScene {
    Q_DECLARE_TR_FUNCTIONS(TranscriptScene)

public:
    static Scene of(const TranscriptCursor& cursor, Seat seat, bool withGhost);
    static std::vector<Effect> effectsOf(const TranscriptCursor& cursor, const Event& event);
    /// Returns the name of a player, or a word for one who has none.
    static QString nameOf(const ImportedGame& game);
    /// Says what followed the last safe moment of a lost game.
    static QString words(const Transcript::TurningPoint& point);

private:
    static QList<Figure> figures(const Transcript& transcript, Millis time);
};

} // namespace fangkuai
