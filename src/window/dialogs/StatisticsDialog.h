#pragma once

#include "storage/Statistics.h"

#include <QDialog>

namespace fangkuai {

namespace Ui {
class StatisticsDialog;
}
class Archive;

class StatisticsDialog : public QDialog {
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
};

} // namespace fangkuai
