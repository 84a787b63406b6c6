#pragma once

#include "data/profile/Result.h"

#include <QWidget>

namespace fangkuai {

/// The base of the panels about past games, which lead on to a replay or a new game.
class RecordsPanel : public QWidget {
    Q_OBJECT

public:
    using QWidget::QWidget;

signals:
    void replayChosen(const QString& path);
    void playChosen(fangkuai::Table table);
    /// The player has turned to another table, at which the other panels should open too.
    void tableChosen(fangkuai::Table table);
};

} // namespace fangkuai
