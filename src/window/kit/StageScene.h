#pragma once

#include "window/board/Scene.h"

#include <QCoreApplication>

namespace fangkuai {

class Match;
struct Setup;
struct Stage;

/// Adds to the scene of one seat what a stage of the journey has beyond any other game.
class StageScene {
    Q_DECLARE_TR_FUNCTIONS(StageScene)

public:
    static void dress(Scene& scene, const Match& match, Seat seat);
    /// Returns the rows of the picture that a \a stage asks for, or of its board with the lanterns,
    /// as letters for paintMosaic().
    static QStringList pictureOf(const Setup& stage);

private:
    static Figure goalFigure(const Match& match, Seat seat);
    static QList<Figure> starFigures(const Match& match, const Stage& stage);
};

} // namespace fangkuai
