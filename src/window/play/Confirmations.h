#pragma once

#include <QCoreApplication>

#include <functional>

class QWidget;

namespace fangkuai {

class Match;
class Session;

/// Asks for confirmation before a game or its ranking is lost, and proceeds at once if nothing would be.
class Confirmations {
    Q_DECLARE_TR_FUNCTIONS(Confirmations)

public:
    /// Questions are shown in the window of \a owner.
    Confirmations(Session& session, QWidget& owner) : session_(session), owner_(owner) {}

    void beforeNewGame(const std::function<void()>& proceed);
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
