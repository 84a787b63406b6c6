#pragma once

#include "game/core/Medals.h"
#include "window/records/RecordsPanel.h"

namespace fangkuai {

namespace Ui {
class HighScoresPanel;
}
class Archive;
class EmptyListPrompt;
class Roster;

/// `HighScoresPanel` shows the best results and the medals of each game.
class HighScoresPanel : public RecordsPanel {
    Q_OBJECT

public:
    /// The panel opens at \a table, and marks the result whose id is \a newId.
    HighScoresPanel(Archive& archive, const Roster& roster, Table table, QString newId, QWidget* parent = nullptr);
    ~HighScoresPanel() override;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    [[nodiscard]] Table shownTable() const;
    /// Returns a blank picture for no medal, which keeps the text beside it aligned.
    [[nodiscard]] QPixmap pictureOf(std::optional<Medal> medal, bool earned = true) const;
    [[nodiscard]] QPixmap sealOf(const Result& result) const;
    void showMedals();
    void showMarks();
    void showTable();
    void fitColumns();
    /// Counts finesse faults from the replays of records that earlier releases stored without that figure.
    void recoverFinesse();
    /// Returns the path of the selected row's replay, or an empty string if it has none.
    [[nodiscard]] QString selectedReplay() const;
    void watch();
    void askToClear();

    Archive& archive_;
    const Roster& roster_;
    QString newId_;
    std::unique_ptr<Ui::HighScoresPanel> ui_;
    EmptyListPrompt* emptyListPrompt_ = nullptr;
    QList<Result> shown_;
};

} // namespace fangkuai
