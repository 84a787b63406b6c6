#pragma once

#include "data/profile/Result.h"
#include "platform/input/Bindings.h"
#include "window/board/Scene.h"
#include "window/board/Vista.h"

#include <QCoreApplication>

namespace fangkuai {

class KeyLabels;
struct Options;

/// Builds the scene for one seat of a match, with the labels and figures of its game.
class MatchScene {
    Q_DECLARE_TR_FUNCTIONS(MatchScene)

public:
    static Scene of(const Match& match, Seat seat, const Options& options, const std::optional<Result>& record);
    /// Builds the scene without the figures that have no value.
    static Scene ofReplay(const Match& match, Seat seat, const Options& options);
    static Vista sceneryOf(const Match& match);
    static QList<LegendRow> legend(const QList<Control>& controls, const Rules& rules, const Bindings& bindings,
                                   Scheme scheme, const KeyLabels& labels);
    /// Returns the controls for the actions that \a rules allow.
    static QList<Control> actionControls(const Rules& rules);

private:
    static QString subtitle(const Match& match, Seat seat);
    static QString banner(const Match& match, Seat seat);
};

} // namespace fangkuai
