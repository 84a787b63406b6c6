#pragma once

#include <QWidget>

class QLabel;
class QPushButton;

namespace fangkuai {

/// `EmptyListPrompt` covers a list while it is empty, and offers to play the game that would fill it.
class EmptyListPrompt : public QWidget {
    Q_OBJECT

public:
    explicit EmptyListPrompt(QWidget& list);

    void invite(const QString& words, const QString& gameName);

signals:
    void accepted();

private:
    QLabel* words_;
    QPushButton* play_;
};

} // namespace fangkuai
