#include "window/practice/OddsModel.h"

#include "data/formats/FumenWriter.h"
#include "game/core/Notation.h"
#include "window/text/Numbers.h"

#include <QLocale>

namespace fangkuai {

OddsModel::OddsModel(const OddsStudy& study, QObject* parent) : QAbstractListModel(parent), study_(study)
{
}

void OddsModel::setListing(Listing listing)
{
    beginResetModel();
    listing_ = listing;
    solutions_.clear();
    if (listing != Listing::Failing && study_.solutions()) {
        for (std::size_t index = 0; const auto& entry : study_.solutions()->entries()) {
            if (listing == Listing::All || entry.isInCover)
                solutions_.push_back(index);
            ++index;
        }
    }
    const bool listsQueues = listing == Listing::Failing && study_.odds();
    rowCount_ = static_cast<int>(listsQueues ? study_.odds()->failing.size() : solutions_.size());
    endResetModel();
}

const solver::SolutionList::Entry& OddsModel::solutionAt(int row) const
{
    return study_.solutions()->entries()[solutions_[row]];
}

QString OddsModel::shareText(int queues) const
{
    constexpr double step = 0.01;
    const int total = study_.odds()->question->queues().queueCount();
    const QLocale locale;
    if (queues == 0 || queues == total)
        return numberText(queues == 0 ? 0 : 100) + locale.percent();
    return locale.toString(std::clamp(100.0 * queues / total, step, 100 - step), 'f', 2) + locale.percent();
}

QString OddsModel::savesText(int row) const
{
    QStringList letters;
    for (const PieceType piece : solutionAt(row).saved)
        letters << QChar(letterOf(piece));
    return letters.isEmpty() ? QString() : tr("saves %1").arg(letters.join(u'/'));
}

QString OddsModel::summaryOf(int row) const
{
    const solver::SolutionList::Entry& solution = solutionAt(row);
    return QStringLiteral("%1%2 (%3/%4) %5")
        .arg(solution.isInCover ? QStringLiteral("★ ") : QString(), shareText(solution.queues))
        .arg(solution.queues)
        .arg(study_.odds()->question->queues().queueCount())
        .arg(savesText(row))
        .trimmed();
}

OddsModel::Export OddsModel::exported() const
{
    if (listing_ == Listing::Failing) {
        QStringList queues;
        for (int row = 0; row < rowCount_; ++row)
            queues << data(index(row), Qt::DisplayRole).toString();
        return {queues.join(u'\n'), rowCount_};
    }
    FumenWriter writer;
    int row = 0;
    for (; row < rowCount_ && writer.hasRoomForTwo(); ++row) {
        writer.add({.board = study_.odds()->question->pictureOf(solutionAt(row).tiling),
                    .comment = summaryOf(row),
                    .locks = false});
    }
    return {writer.text(), row};
}

int OddsModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : rowCount_;
}

QVariant OddsModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid() || role != Qt::DisplayRole)
        return {};
    return listing_ == Listing::Failing ? QString::fromStdString(lettersOf(queueAt(index.row())))
                                        : summaryOf(index.row());
}

} // namespace fangkuai

#include "moc_OddsModel.cpp"
