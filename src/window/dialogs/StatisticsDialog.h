#pragma once

#include "storage/Statistics.h"
#include "window/dialogs/ResultsDialog.h"

namespace fangkuai {

namespace Ui {
class StatisticsDialog;
}
class Archive;
class Invitation;

class StatisticsDialog : public ResultsDialog {
    Q_OBJECT

public:
    StatisticsDialog(Archive& archive, Table table, QWidget* parent = nullptr);
    ~StatisticsDialog() override;

private:
    void showTotals();
    void showTable();

    /// None until the history is read.
    std::optional<Statistics> statistics_;
    std::unique_ptr<Ui::StatisticsDialog> ui_;
    Invitation* invitation_ = nullptr;
};

} // namespace fangkuai
