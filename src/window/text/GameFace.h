#pragma once

#include "game/core/Catalog.h"

#include <QCoreApplication>

namespace fangkuai {

/// A gauge is a figure that the panel beside the board can show.
enum class Gauge : std::uint8_t {
    Score,
    Grade,
    NextGrade,
    Level,
    SpeedLevel, ///< The level, labelled for games in which "level" alone would mean something else.
    Lines,
    LinesToGoal, ///< The lines that are left, or those cleared if there is no goal.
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
    AttackRate,
    BackToBack,
};

/// Holds how a game is presented to the player. The compiler checks that of() covers every GameKind.
class GameFace {
    Q_DECLARE_TR_FUNCTIONS(GameFace)

public:
    static GameFace of(GameKind kind);

    QString name;
    QString description;
    /// The picture is five rows of five piece letters, with spaces between the rows. A small letter is a ghost.
    const char* picture = nullptr;
    /// Ctrl with this key starts the game. Players learn these, so give a new game a free one.
    Qt::Key shortcut = Qt::Key_unknown;
    /// The first gauge is shown large. A panel has room for six, of which the player's goal takes one,
    /// or three in a race. A stage of the journey has figures of its own.
    QList<Gauge> gauges;
};

} // namespace fangkuai
