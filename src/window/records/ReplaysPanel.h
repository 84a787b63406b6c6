#pragma once

#include "window/records/RecordsPanel.h"
#include "window/records/ReplayListModel.h"

namespace fangkuai {

namespace Ui {
class ReplaysPanel;
}
class Clock;
class EmptyListPrompt;
class Session;

/// `ReplaysPanel` lists the stored replays, and lets the player watch, export and delete them.
class ReplaysPanel : public RecordsPanel {
    Q_OBJECT

public:
    /// If there is no replay, the panel offers to play a game of \a table.
    ReplaysPanel(Archive& archive, Session& session, const Clock& clock, Table table, QWidget* parent);
    ~ReplaysPanel() override;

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
    std::unique_ptr<Ui::ReplaysPanel> ui_;
    ReplayListModel* model_;
    EmptyListPrompt* emptyListPrompt_ = nullptr;
};

} // namespace fangkuai
