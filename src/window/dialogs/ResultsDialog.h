#pragma once

#include "data/profile/Result.h"

#include <QDialog>

namespace fangkuai {

/// `ResultsDialog` is the base of the dialogs about past games, which lead on to a replay or a new game.
class ResultsDialog : public QDialog {
    Q_OBJECT

public:
    using QDialog::QDialog;

signals:
    void replayChosen(const QString& path);
    void playChosen(fangkuai::Table table);

protected:
    void leaveToWatch(const QString& path);
    void leaveToPlay(Table table);
};

} // namespace fangkuai
