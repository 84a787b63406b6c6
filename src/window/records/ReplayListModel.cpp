#include "window/records/ReplayListModel.h"

#include "data/storage/Archive.h"
#include "window/text/GameTexts.h"
#include "window/text/Numbers.h"

namespace fangkuai {
namespace {

QVariant alignmentOf(int column)
{
    return ((column == 0 ? Qt::AlignLeft : Qt::AlignRight) | Qt::AlignVCenter).toInt();
}

} // namespace

ReplayListModel::ReplayListModel(Archive& archive, QObject* parent) : QAbstractTableModel(parent), archive_(archive)
{
    readSoon_.setSingleShot(true);
    connect(&readSoon_, &QTimer::timeout, this, &ReplayListModel::readNextWanted);
}

ReplayListModel::~ReplayListModel()
{
    archive_.dispose(std::move(replays_));
}

void ReplayListModel::setReplays(QList<StoredReplay> replays)
{
    beginResetModel();
    replays_ = std::move(replays);
    wantedRows_.clear();
    endResetModel();
}

QStringList ReplayListModel::takeIf(const ReplayFilter& matches)
{
    QStringList paths;
    QList<StoredReplay> kept;
    for (const StoredReplay& replay : std::as_const(replays_)) {
        if (matches(replay))
            paths.append(replay.path);
        else
            kept.append(replay);
    }
    setReplays(std::move(kept));
    return paths;
}

int ReplayListModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(replays_.size());
}

int ReplayListModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(Column::Date) + 1;
}

QVariant ReplayListModel::data(const QModelIndex& index, int role) const
{
    const StoredReplay& replay = replays_.at(index.row());
    if (role == Qt::TextAlignmentRole)
        return alignmentOf(index.column());
    if (role != Qt::DisplayRole)
        return {};
    if (!replay.result && !unreadable_.contains(replay.path) && index.column() == 0) {
        wantedRows_.append(index.row());
        readSoon_.start();
    }
    return textOf(replay, static_cast<Column>(index.column()));
}

QString ReplayListModel::textOf(const StoredReplay& replay, Column column) const
{
    const std::optional<Result>& result = replay.result;
    switch (column) {
    case Column::Game:
        if (!result)
            return replay.id;
        return (result->ranked || !result->stage.isEmpty() ? QStringLiteral("%1") : tr("%1 (not ranked)"))
            .arg(GameTexts::name(*result));
    case Column::Result:
        if (!result)
            return unreadable_.contains(replay.path) ? tr("Cannot be read") : QStringLiteral("…");
        return GameTexts::headline(*result);
    case Column::Time:
        return result ? timeText(result->time) : QString();
    case Column::Date:
        break;
    }
    return dateText(replay.date);
}

QVariant ReplayListModel::headerData(int section, Qt::Orientation /*orientation*/, int role) const
{
    if (role == Qt::DisplayRole)
        return QStringList{tr("Game"), tr("Result"), tr("Time"), tr("Date")}.value(section);
    return role == Qt::TextAlignmentRole ? alignmentOf(section) : QVariant();
}

void ReplayListModel::readNextWanted()
{
    while (!isReading_ && !wantedRows_.isEmpty()) {
        const int row = wantedRows_.takeLast();
        const StoredReplay& replay = replays_.at(row);
        if (replay.result || unreadable_.contains(replay.path))
            continue;
        isReading_ = true;
        archive_.readResult(replay, this, [this, row, path = replay.path](const OrFailure<Result>& read) {
            isReading_ = false;
            // The list may have been changed meanwhile.
            if (row < rowCount() && replays_.at(row).path == path) {
                if (const auto* result = std::get_if<Result>(&read))
                    replays_[row].result = *result;
                else
                    unreadable_.insert(path);
                emit dataChanged(index(row, 0), index(row, columnCount() - 1));
            }
            readNextWanted();
        });
    }
}

} // namespace fangkuai

#include "moc_ReplayListModel.cpp"
