#pragma once

#include <QWidget>

class QLabel;
class QPushButton;

namespace fangkuai {

/// Covers a list while it is empty, and invites the game that would fill it.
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
