#pragma once

#include "window/kit/Card.h"

#include <QPointer>

namespace fangkuai {

namespace Ui {
class QuestionCard;
}

/// A question or a warning over a whole window or dialog. Until it is answered it keeps the keys, the mouse and the
/// shortcuts from all beneath, and it stands in for any other card there.
class QuestionCard : public Card {
    Q_OBJECT

public:
    struct Words {
        QString question;
        QString detail;
        /// On the button that goes ahead. Empty for a warning, which can only be dismissed.
        QString verb;
        /// Further answers, each on a button of its own above those two.
        QStringList alternatives{};
    };

    /// It shows itself over the window of \a asker, and deletes itself once it is answered.
    QuestionCard(Words words, QWidget* asker);
    ~QuestionCard() override;

    /// The one that waits for an answer in \a window, or null.
    static QuestionCard* over(const QWidget& window);

    void enter() override;

signals:
    void accepted();
    void alternativeChosen(qsizetype index);

protected:
    void retranslate() override;
    void arrange(Fit fit) override;
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void addAlternatives();
    void keepFocus(QWidget* focused);
    void dismiss();

    Words words_;
    std::unique_ptr<Ui::QuestionCard> ui_;
    QPointer<QWidget> focusBefore_;
    QList<QPointer<Card>> covered_;
};

} // namespace fangkuai
