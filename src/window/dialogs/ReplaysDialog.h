#pragma once

#include "window/dialogs/ResultsDialog.h"
#include "window/kit/Context.h"

namespace fangkuai {

namespace Ui {
class ReplaysDialog;
}
class Invitation;

class ReplaysDialog : public ResultsDialog {
    Q_OBJECT

public:
    /// With no replay, it invites a game of \a table.
    ReplaysDialog(const Context& context, Table table, QWidget* parent);
    ~ReplaysDialog() override;

    /// For file dialogs.
    static QString nameFilter();
    void exportSelected(const QString& destination);

private:
    void reload();
    void fill(const QList<Result>& results);
    [[nodiscard]] Result selected() const;
    void watch();
    void chooseDestination();
    void askToDelete();

    Context context_;
    Table table_;
    std::unique_ptr<Ui::ReplaysDialog> ui_;
    Invitation* invitation_ = nullptr;
    QList<Result> shown_;
};

} // namespace fangkuai
