#pragma once

#include "data/profile/Result.h"
#include "platform/input/Bindings.h"
#include "window/board/Scene.h"

#include <QCoreApplication>

namespace fangkuai {

class KeyLabels;

/// Puts one seat of a match into a scene, with the words and figures that matter in its game.
class MatchScene {
    Q_DECLARE_TR_FUNCTIONS(MatchScene)

public:
    static Scene of(const Match& match, Seat seat, bool withGhost, const std::optional<Result>& record);
    /// With no comparison to a record.
    static Scene ofReplay(const Match& match, Seat seat, bool withGhost);
    /// The level that the landscape shows.
    static int sceneryOf(const Match& match);
    /// A row for each of \a controls.
    static QList<LegendRow> legend(const QList<Control>& controls, const Rules& rules, const Bindings& bindings,
                                   Scheme scheme, const KeyLabels& labels);
    /// Of the actions that \a rules have.
    static QList<Control> actionControls(const Rules& rules);

private:
    static QString subtitle(const Match& match, Seat seat);
    static QString banner(const Match& match, Seat seat);
};

} // namespace fangkuai
