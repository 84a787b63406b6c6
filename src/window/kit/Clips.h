#pragma once

#include "ai/coach/Variation.h"

#include <QCoreApplication>

#include <functional>

class QWidget;

namespace fangkuai {

struct Footage;
struct Theme;

/// Saves clips as GIFs. One call does it all: it asks where, makes the clip in the background behind a card that can
/// cancel it, and says how that went. Everything shows over the window of the \a asker, and ends with the asker.
class Clips {
    Q_DECLARE_TR_FUNCTIONS(Clips)

public:
    /// This is called on another thread, so it must own all that it uses.
    using Filming = std::function<Footage()>;

    static void save(QWidget* asker, const Theme& theme, const Filming& film);
    /// Saves \a solution as it is played from \a start, under this \a title. The queue must have all its pieces.
    static void save(QWidget* asker, const Theme& theme, const StartingPosition& start, const Solution& solution,
                     const QString& title, RuleSet rules = rulesets::modern);
    /// Saves a line of the coach's. If the move that was \a played is given, it is crossed out at the start.
    static void save(QWidget* asker, const Theme& theme, const coach::Problem& problem,
                     const coach::Variation& variation, std::optional<Piece> played = {});
};

} // namespace fangkuai
