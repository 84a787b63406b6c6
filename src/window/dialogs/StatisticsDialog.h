#pragma once

#include "data/profile/Statistics.h"
#include "window/dialogs/ResultsDialog.h"

class QLabel;

namespace fangkuai {

namespace Ui {
class StatisticsDialog;
}
class Appearance;
class Archive;
class BackgroundReview;
class EmptyListPrompt;

/// `StatisticsDialog` shows Insights: the totals of all games, and how each kind of game has gone over time.
class StatisticsDialog : public ResultsDialog {
    Q_OBJECT

public:
    StatisticsDialog(Archive& archive, const BackgroundReview& backgroundReview, const Appearance& appearance,
                     Table table, QWidget* parent = nullptr);
    ~StatisticsDialog() override;

private:
    [[nodiscard]] Table shownTable() const;
    void read();
    /// Dims the names of the tables that have nothing to chart.
    void markTables();
    void chooseMostPlayed();
    void showTable();
    void showMistakes(const MistakeRates& rates);

    Archive& archive_;
    const BackgroundReview& backgroundReview_;
    const Appearance& appearance_;
    /// This is empty until the history has been read.
    std::optional<Statistics> statistics_;
    std::unique_ptr<Ui::StatisticsDialog> ui_;
    QLabel* summary_ = nullptr;
    EmptyListPrompt* emptyListPrompt_ = nullptr;
};

} // namespace fangkuai
