#pragma once

#include "storage/Result.h"

#include <QDialog>

namespace fangkuai {

namespace Ui {
class HighScoresDialog;
}
class Archive;

class HighScoresDialog : public QDialog {
    Q_OBJECT

public:
    /// It opens at \a table, and marks the result with \a newId.
    HighScoresDialog(Archive& archive, Table table, QString newId, QWidget* parent = nullptr);
    ~HighScoresDialog() override;

signals:
    void replayChosen(const QString& path);

private:
    void showTable();
    /// Empty if the selected row has no replay.
    [[nodiscard]] QString selectedReplay() const;
    void watch();
    void askToClear();

    Archive& archive_;
    QString newId_;
    std::unique_ptr<Ui::HighScoresDialog> ui_;
    QList<Result> shown_;
};

} // namespace fangkuai
