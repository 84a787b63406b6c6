#pragma once

#include "game/core/Catalog.h"

#include <QCoreApplication>

namespace fangkuai {

/// A figure that the panel beside the board can show.
enum class Gauge : std::uint8_t {
    Score,
    Grade,
    NextGrade,
    Level,
    SpeedLevel, ///< The level, where the word alone would mean something else.
    Lines,
    LinesToGoal, ///< Or those cleared, where there is no goal.
    QuadShare,
    WaitForI,
    Pieces,
    Pace,
    FinesseFaults,
    Time,
    RaceTime,
    TimeLeft,
    RoundsWon,
    RowsSent,
    Lead,
    Best,
};

/// How a game shows itself to the player. The compiler checks that every game has one.
class GameFace {
    Q_DECLARE_TR_FUNCTIONS(GameFace)

public:
    static GameFace of(GameKind kind);

    QString name;
    QString description;
    /// Five rows of five piece letters, with spaces between them. A small letter is a ghost.
    const char* picture = nullptr;
    /// With Ctrl, it starts the game. Players learn these, so a new game takes a free one.
    Qt::Key shortcut = Qt::Key_unknown;
    /// The first is shown large. A panel has room for six, and for five beside a second board.
    QList<Gauge> gauges;
};

} // namespace fangkuai
