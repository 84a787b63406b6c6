#include "window/text/GameFace.h"

namespace fangkuai {

GameFace GameFace::of(GameKind kind)
{
    using enum Gauge;
    // clang-format off
    switch (kind) {
    case GameKind::Classic:
        return {tr("Classic"), tr("Fill rows to clear them, at a pace that never changes."),
                ".TTT. ..T.. ..... LL.OO LSSOO", Qt::Key_1, {Score, Lines, Time}};
    case GameKind::Basic:
        return {tr("Basic"), tr("The plainest game, at the speed that you choose."),
                "..... .OO.. .OO.. ..... IIII.", Qt::Key_2, {Score, Lines, Time}};
    case GameKind::Marathon:
        return {tr("Marathon"), tr("Gets faster as you go: a new level every 10 lines."),
                "....I ...SI ..SSI .JSLI JJLLL", Qt::Key_3, {Score, Level, LinesToGoal, Time}};
    case GameKind::Sprint:
        return {tr("Sprint"), tr("Clear a set number of lines as fast as you can."),
                "....I ....I ZZ..I OZZLI OOLLi", Qt::Key_4, {RaceTime, LinesToGoal, Pace}};
    case GameKind::Ultra:
        return {tr("Ultra"), tr("Score all you can before two minutes are up."),
                "..... .TTT. JJTSS JtttS JLtZZ", Qt::Key_5, {Score, TimeLeft, Level, Lines}};
    case GameKind::Dig:
        return {tr("Dig"), tr("Clear the grey rows at the bottom as fast as you can."),
                ".L... .LL.. XX.XX X.XXX XXX.X", Qt::Key_6, {RaceTime, LinesToGoal, Pace}};
    case GameKind::Console:
        return {tr("Console"), tr("As in the 8-bit days: no drop, no hold, ever faster."),
                "..... JJ..I JOO.I JOOSI TTTSI", Qt::Key_9, {Score, Level, Lines, QuadShare, WaitForI}};
    case GameKind::Master:
        return {tr("Master"), tr("Climb to level 999 at arcade speed, and earn a grade."),
                "L.T.J LTTTJ LLOJJ ZZOSS IIIII", Qt::Key_0, {Grade, Level, Score, NextGrade, Time}};
    case GameKind::Versus:
        return {tr("Versus"), tr("Clear two or more rows at once to trouble the computer."),
                "Z...J ZZ..J .Z.JJ X...X XX.XX", Qt::Key_7, {RoundsWon, RowsSent, Time}};
    case GameKind::Practice:
        return {tr("Practice"), tr("No hurry and no losing. Undo, and get hints."),
                "..... .ss.. ss... ..X.X XXX.X", Qt::Key_8, {Score, Lines, Pieces, FinesseFaults}};
    case GameKind::Custom:
        return {tr("Custom", "a game that the player makes up"), tr("Make up a game with rules of your own."),
                ".t.o. .T.O. .t.o. X.XXX XXX.X", Qt::Key_N, {Score, Lines, RowsSent, Time}};
    case GameKind::Journey:
        return {tr("Journey"), tr("Short stages, one after another, along a painted scroll."),
                "...*. .S... SSS.. SSSSS ~~~~~", Qt::Key_J, {}};
    }
    // clang-format on
    return {};
}

} // namespace fangkuai
