#pragma once

#include "window/kit/QuestionCard.h"

namespace fangkuai {

class Services;

/// Keeps the window open while some data is unsaved, and offers to try again or to save it elsewhere.
class QuitGuard : public QObject {
    Q_OBJECT

public:
    QuitGuard(Services& services, QWidget& window) : services_(services), window_(window) {}

    /// Tries once more to save everything, and waits for the outcome. On failure it asks the player what to do and
    /// returns false. Their answer may then close the window again.
    [[nodiscard]] bool mayQuit();

private:
    void askAboutLoss(const QString& heading, const QString& cause);
    void tryAgain();
    void saveElsewhere(const QString& path);
    void chooseElsewhere();
    void quit();

    Services& services_;
    QWidget& window_;
    QPointer<QuestionCard> card_;
    bool isQuitConfirmed_ = false;
};

} // namespace fangkuai
