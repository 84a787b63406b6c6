#pragma once

#include "data/profile/StoredReplay.h"

#include <QAbstractTableModel>
#include <QSet>
#include <QTimer>

namespace fangkuai {

class Archive;

/// The replays in the player's folder. A row is put into words only when it is shown, and a replay that the history
/// does not have is played through only then, so that a very long list opens as quickly as it can be read.
class ReplayListModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum class Column : std::uint8_t { Game, Result, Time, Date };

    ReplayListModel(Archive& archive, QObject* parent);

    void setReplays(QList<StoredReplay> replays);
    /// Takes them out of the list, and returns their paths.
    QStringList takeIf(const std::function<bool(const StoredReplay&)>& isToGo);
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
    /// The paths of those that cannot be played. Watching one tells why.
    QSet<QString> unreadable_;
    /// The rows that were shown without a result. The last is read first, since it is the likeliest to be in view.
    mutable QList<int> wantedRows_;
    mutable QTimer readSoon_;
    bool isReading_ = false;
};

} // namespace fangkuai
