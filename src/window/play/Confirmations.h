#pragma once

#include "data/profile/GameSlot.h"

#include <QCoreApplication>

#include <functional>

class QWidget;

namespace fangkuai {

class Session;

/// Asks for confirmation before a game or its ranking is lost, and proceeds at once if nothing would be.
class Confirmations {
    Q_DECLARE_TR_FUNCTIONS(Confirmations)

public:
    /// Questions are shown in the window of \a owner.
    Confirmations(Session& session, QWidget& owner) : session_(session), owner_(owner) {}

    /// Calls \a start for a new game in \a slot, or \a goOn if the player is to continue the one that waits there.
    void beforeNewGame(GameSlot slot, const std::function<void()>& start, const std::function<void()>& goOn);
    /// Asks only during a network match, because any other game can be continued later.
    void beforeLeaving(const std::function<void()>& proceed);
    void restart();
    void hint();

private:
    [[nodiscard]] static QString lossOf(const Match& match);

    Session& session_;
    QWidget& owner_;
};

} // namespace fangkuai
