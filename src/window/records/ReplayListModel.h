#pragma once

#include "data/profile/StoredReplay.h"

#include <QAbstractTableModel>
#include <QSet>
#include <QTimer>

namespace fangkuai {

class Archive;

using ReplayFilter = std::function<bool(const StoredReplay&)>;

/// `ReplayListModel` lists the replays in the player's folder. A row is put into words only when it is shown, and only
/// then is a replay played through if the history lacks its result. So a long list opens quickly.
class ReplayListModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum class Column : std::uint8_t { Game, Result, Time, Date };

    ReplayListModel(Archive& archive, QObject* parent);
    ~ReplayListModel() override;

    void setReplays(QList<StoredReplay> replays);
    /// Removes the replays that match from the list, and returns their paths.
    QStringList takeIf(const ReplayFilter& matches);
    [[nodiscard]] const QList<StoredReplay>& replays() const { return replays_; }

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    [[nodiscard]] QString textOf(const StoredReplay& replay, Column column) const;
    void readNextWanted();

    Archive& archive_;
    QList<StoredReplay> replays_;
    /// The paths of the replays that cannot be played. Trying to watch one tells the player why.
    QSet<QString> unreadable_;
    /// The rows that were shown without a result. The last is read first, since it is the likeliest to be in view.
    mutable QList<int> wantedRows_;
    mutable QTimer readSoon_;
    bool isReading_ = false;
};

} // namespace fangkuai
