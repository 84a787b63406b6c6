#pragma once

#include "window/kit/Card.h"

#include <QPointer>

namespace fangkuai {

namespace Ui {
class QuestionCard;
}

/// A question or a warning that covers a whole window or dialog. Until it is answered, it blocks the keys, the mouse
/// and the shortcuts, and hides any other card there.
class QuestionCard : public Card {
    Q_OBJECT

public:
    struct Words {
        QString question;
        QString detail;
        /// This labels the confirming button. It is empty for a warning, which can only be dismissed.
        QString verb;
        /// Each alternative answer gets a button in a row above the usual two.
        QStringList alternatives{};
        /// Whether the first alternative loses nothing and is the likeliest answer, so that it starts with the focus.
        bool prefersAlternative = false;
    };

    /// The card shows itself over the window of \a asker, and deletes itself once it is answered. A question is
    /// withdrawn if the asker is hidden meanwhile, since its answer would act on a page that the player cannot see.
    QuestionCard(Words words, QWidget* asker);
    ~QuestionCard() override;

    /// Returns the card that is waiting for an answer in \a window, or null if there is none.
    static QuestionCard* over(const QWidget& window);

    void enter() override;
    /// Turns a warning into the report of work that is going on, whose one button cancels it.
    void setProgress(int percent);
    /// Closes the card, as every answer does.
    void dismiss();

signals:
    void dismissed();
    void accepted();
    void alternativeChosen(qsizetype index);

protected:
    void retranslate() override;
    void arrange(Fit fit) override;
    void paintEvent(QPaintEvent* event) override;
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void addAlternatives();
    void keepFocus(QWidget* focused);

    Words words_;
    const QObject* asker_;
    std::unique_ptr<Ui::QuestionCard> ui_;
    QWidget* safeAnswer_ = nullptr;
    QPointer<QWidget> focusBefore_;
    QList<QPointer<Card>> covered_;
};

} // namespace fangkuai
