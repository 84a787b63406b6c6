#pragma once

#include "data/profile/Statistics.h"
#include "window/records/RecordsPanel.h"

class QLabel;

namespace fangkuai {

namespace Ui {
class InsightsPanel;
}
class Appearance;
class Archive;
class BackgroundReview;
class ImportReview;
class EmptyListPrompt;
class Clock;
class ProgressStore;
class RemedyBar;

/// `InsightsPanel` shows Insights: the totals of all games, and how each kind of game has gone over time.
class InsightsPanel : public RecordsPanel {
    Q_OBJECT

public:
    InsightsPanel(Archive& archive, const BackgroundReview& backgroundReview, const ImportReview& importReview,
                  const ProgressStore& progressStore, const Clock& clock, const Appearance& appearance, Table table,
                  QString onlineName, QWidget* parent = nullptr);
    ~InsightsPanel() override;

    [[nodiscard]] const RemedyBar& remedyBar() const { return *remedyBar_; }

private:
    [[nodiscard]] Table shownTable() const;
    [[nodiscard]] bool showsImported() const;
    void connectRemedyBar();
    void read();
    /// Dims the names of the tables that have nothing to chart.
    void markTables();
    void chooseMostPlayed();
    void showTable();
    void showMistakes(const MistakeRates& rates);

    Archive& archive_;
    const BackgroundReview& backgroundReview_;
    const Appearance& appearance_;
    QString onlineName_;
    /// This is empty until the history has been read.
    std::optional<Statistics> statistics_;
    std::unique_ptr<Ui::InsightsPanel> ui_;
    QLabel* summary_ = nullptr;
    EmptyListPrompt* emptyListPrompt_ = nullptr;
    RemedyBar* remedyBar_ = nullptr;
    /// The kind of mistake in each row of the list.
    QList<std::optional<coach::Reason>> reasons_;
};

} // namespace fangkuai
