#pragma once

#include "game/replay/Playthrough.h"

#include <QTemporaryDir>

namespace fangkuai::bench {

/// What a player brings to the game. For each step of the scale, a game has 100 pieces and a match takes 1.5 MB.
struct Inputs {
    explicit Inputs(int timesUsual);

    int scale;
    QTemporaryDir folder;
    /// A game that is not over yet, and in which every fourth piece was a mistake at first.
    Playthrough game;
    QString replayFile = folder.filePath("game.fkreplay");
    QString matchFile = folder.filePath("match.ttrm");
    /// The game, with a page for each piece.
    QString fumen;
};

/// Returns the fumen of an opener of two bags.
QString openerFumen();

} // namespace fangkuai::bench
