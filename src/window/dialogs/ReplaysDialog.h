#pragma once

#include "storage/Result.h"

#include <QDialog>

namespace fangkuai {

namespace Ui {
class ReplaysDialog;
}
class Archive;

class ReplaysDialog : public QDialog {
    Q_OBJECT

public:
    ReplaysDialog(Archive& archive, QWidget* parent);
    ~ReplaysDialog() override;

    /// For file dialogs.
    static QString nameFilter();
    void exportSelected(const QString& destination);

signals:
    void replayChosen(const QString& path);

private:
    void reload();
    void fill(const QList<Result>& results);
    [[nodiscard]] Result selected() const;
    void watch();
    void chooseDestination();
    void askToDelete();

    Archive& archive_;
    std::unique_ptr<Ui::ReplaysDialog> ui_;
    QList<Result> shown_;
};

} // namespace fangkuai
