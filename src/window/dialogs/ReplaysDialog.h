#pragma once

#include "window/dialogs/ReplayListModel.h"
#include "window/dialogs/ResultsDialog.h"

namespace fangkuai {

namespace Ui {
class ReplaysDialog;
}
class Clock;
class EmptyListPrompt;
class Session;

/// `ReplaysDialog` lists the stored replays, and lets the player watch, export and delete them.
class ReplaysDialog : public ResultsDialog {
    Q_OBJECT

public:
    /// If there is no replay, the dialog offers to play a game of \a table.
    ReplaysDialog(Archive& archive, Session& session, const Clock& clock, Table table, QWidget* parent);
    ~ReplaysDialog() override;

private:
    void addAges();
    void reload();
    void showList(int currentRow);
    /// Returns null if the list is empty.
    [[nodiscard]] const StoredReplay* selected() const;
    void watch();
    void chooseDestination();
    void exportReplay(const QString& source, const QString& destination);
    void askToDelete();
    void askToDeleteOlderThan(std::chrono::days age);
    void deleteIf(const ReplayFilter& matches);

    Archive& archive_;
    Session& session_;
    const Clock& clock_;
    Table table_;
    std::unique_ptr<Ui::ReplaysDialog> ui_;
    ReplayListModel* model_;
    EmptyListPrompt* emptyListPrompt_ = nullptr;
};

} // namespace fangkuai
