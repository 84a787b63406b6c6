#pragma once

#include "storage/Result.h"

#include <QDialog>

namespace fangkuai {

namespace Ui {
class StatisticsDialog;
}

class StatisticsDialog : public QDialog {
    Q_OBJECT

public:
    /// \a history is oldest first.
    StatisticsDialog(QList<Result> history, Table table, QWidget* parent = nullptr);
    ~StatisticsDialog() override;

private:
    void showTotals();
    void showTable();

    QList<Result> history_;
    std::unique_ptr<Ui::StatisticsDialog> ui_;
};

} // namespace fangkuai
