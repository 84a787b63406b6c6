#pragma once

#include "game/core/Medals.h"
#include "window/dialogs/ResultsDialog.h"

namespace fangkuai {

namespace Ui {
class HighScoresDialog;
}
class Archive;
class EmptyListPrompt;

/// `HighScoresDialog` shows the best results and the medals of each game.
class HighScoresDialog : public ResultsDialog {
    Q_OBJECT

public:
    /// The dialog opens at \a table, and marks the result whose id is \a newId.
    HighScoresDialog(Archive& archive, Table table, QString newId, QWidget* parent = nullptr);
    ~HighScoresDialog() override;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    [[nodiscard]] Table shownTable() const;
    /// Returns a blank picture for no medal, which keeps the text beside it aligned.
    [[nodiscard]] QPixmap pictureOf(std::optional<Medal> medal, bool earned = true) const;
    void showMedals();
    void showTable();
    void fitColumns();
    /// Counts finesse faults from the replays of records that earlier releases stored without that figure.
    void recoverFinesse();
    /// Returns the path of the selected row's replay, or an empty string if it has none.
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
