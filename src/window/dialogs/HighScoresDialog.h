#pragma once

#include "game/core/Medals.h"
#include "window/dialogs/ResultsDialog.h"

namespace fangkuai {

namespace Ui {
class HighScoresDialog;
}
class Archive;
class EmptyListPrompt;

class HighScoresDialog : public ResultsDialog {
    Q_OBJECT

public:
    /// It opens at \a table, and marks the result with \a newId.
    HighScoresDialog(Archive& archive, Table table, QString newId, QWidget* parent = nullptr);
    ~HighScoresDialog() override;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    [[nodiscard]] Table shownTable() const;
    /// For no medal a blank, which keeps the words beside it in line.
    [[nodiscard]] QPixmap pictureOf(std::optional<Medal> medal, bool earned = true) const;
    void showMedals();
    void showTable();
    void fitColumns();
    /// Records of earlier releases do not state it, but their replays are kept.
    void recoverFinesse();
    /// Empty if the selected row has no replay.
    [[nodiscard]] QString selectedReplay() const;
    void watch();
    void askToClear();

    Archive& archive_;
    QString newId_;
    std::unique_ptr<Ui::HighScoresDialog> ui_;
    EmptyListPrompt* emptyListPrompt_ = nullptr;
    QList<Result> shown_;
};

} // namespace fangkuai
