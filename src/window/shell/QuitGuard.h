#pragma once

#include "window/kit/Context.h"
#include "window/kit/QuestionCard.h"

namespace fangkuai {

/// Keeps the window open while some data is unsaved, and offers to try again or to save it elsewhere.
class QuitGuard : public QObject {
    Q_OBJECT

public:
    QuitGuard(const Context& context, QWidget& window) : context_(context), window_(window) {}

    /// Tries once more to save everything, and waits for the outcome. On failure it asks the player what to do and
    /// returns false. Their answer may then close the window again.
    [[nodiscard]] bool mayQuit();

private:
    /// Returns the error message if something could not be saved.
    [[nodiscard]] std::optional<QString> saveAll() const;
    void askAboutLoss(const QString& heading, const QString& cause);
    void tryAgain();
    void saveElsewhere(const QString& path);
    void chooseElsewhere();
    void quit();

    Context context_;
    QWidget& window_;
    QPointer<QuestionCard> card_;
    bool isQuitConfirmed_ = false;
};

} // namespace fangkuai
