#pragma once

#include "window/dialogs/ResultsDialog.h"
#include "window/kit/Context.h"

namespace fangkuai {

namespace Ui {
class ReplaysDialog;
}
class EmptyListPrompt;
class ReplayListModel;
struct StoredReplay;

class ReplaysDialog : public ResultsDialog {
    Q_OBJECT

public:
    /// With no replay, it invites a game of \a table.
    ReplaysDialog(const Context& context, Table table, QWidget* parent);
    ~ReplaysDialog() override;

private:
    void addAges();
    void reload();
    void showList(int currentRow);
    /// Null if the list is empty.
    [[nodiscard]] const StoredReplay* selected() const;
    void watch();
    void chooseDestination();
    void exportReplay(const QString& source, const QString& destination);
    void askToDelete();
    void askToDeleteOlderThan(std::chrono::days age);
    void deleteIf(const std::function<bool(const StoredReplay&)>& isToGo);

    Context context_;
    Table table_;
    std::unique_ptr<Ui::ReplaysDialog> ui_;
    ReplayListModel* model_;
    EmptyListPrompt* emptyListPrompt_ = nullptr;
};

} // namespace fangkuai
