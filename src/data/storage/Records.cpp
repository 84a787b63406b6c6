#include "data/storage/Records.h"

#include "data/formats/ReplayFile.h"

#include <QFile>

#include <algorithm>

namespace fangkuai {

namespace {

/// Copying a file changes its time, so that time is used only when the replay's header cannot be read.
std::chrono::sys_seconds dateOfRenamedReplay(const QFileInfo& file)
{
    const std::chrono::sys_seconds written(std::chrono::seconds(file.lastModified().toSecsSinceEpoch()));
    return dateOfReplayFile(file.filePath()).value_or(written);
}

} // namespace

Records::Records(const Paths& paths)
    : paths_(paths), scores_(paths), history_(paths.history()), replays_(paths.replays())
{
}

Records::Report Records::sync()
{
    failure_.reset();
    const auto succeeds = [this](const WriteFailure& failure) {
        if (!failure_) // Later failures most likely have the same cause, and one warning is enough.
            failure_ = failure;
        return !failure;
    };

    // The order is replay, score, history, and only then may the journal be deleted. After a crash at any point the
    // journal is still there, so the next start files the game again, and its id keeps it from counting twice.
    for (WaitingGame& each : waiting_)
        each.hasReplay = each.hasReplay || succeeds(replays_.add(each.game.result.id, each.game.replay));
    succeeds(scores_.sync());
    for (WaitingGame& each : waiting_) {
        each.inHistory = each.inHistory || succeeds(history_.add(each.game.result));
        each.isWithOthers = each.isWithOthers || succeeds(writeForOthers(each.game));
    }
    succeeds(writeReviews());

    QStringList filed;
    for (const WaitingGame& each : std::as_const(waiting_)) {
        if (each.hasReplay && each.inHistory && each.isWithOthers && !scores_.isWaiting(each.game.result.id))
            filed.append(each.game.result.id);
    }
    waiting_.removeIf([&](const WaitingGame& each) { return filed.contains(each.game.result.id); });
    return report(filed);
}

Records::Report Records::report(const QStringList& filed)
{
    return {scores_.highScores(), scores_.bests(), scores_.canUndoClear(), filed, scores_.takeNotices(), failure_};
}

/// A match between two people is never ranked, so the other player gets no score from it.
WriteFailure Records::writeForOthers(const FinishedGame& game) const
{
    for (const FinishedGame& theirs : game.forOthers) {
        const Paths paths = paths_.of(theirs.result.owner());
        if (WriteFailure failure = ReplayStore(paths.replays()).add(theirs.result.id, theirs.replay))
            return failure;
        if (WriteFailure failure = History(paths.history()).add(theirs.result))
            return failure;
    }
    return std::nullopt;
}

WriteFailure Records::writeReviews()
{
    while (!newReviews_.isEmpty()) {
        if (WriteFailure failure = history_.addReview(newReviews_.firstKey(), newReviews_.first()))
            return failure;
        newReviews_.erase(newReviews_.cbegin());
    }
    // An imported game follows its review, so that after a crash between the two it is simply imported again.
    for (; !newImports_.isEmpty(); newImports_.removeFirst()) {
        if (WriteFailure failure = history_.add(newImports_.first()))
            return failure;
    }
    return std::nullopt;
}

Records::Report Records::retry()
{
    return failure_ || scores_.isBehind() ? sync() : report({});
}

Records::Report Records::file(const FinishedGame& game)
{
    waiting_.append({game});
    scores_.add(game.result);
    return sync();
}

Records::Report Records::fileReview(const QString& id, const coach::Summary& summary)
{
    newReviews_[id] = summary;
    if (!failure_)
        failure_ = writeReviews();
    return retry();
}

Records::Report Records::fileImported(const Result& result)
{
    newImports_.append(result);
    return fileReview(result.id, result.review.value());
}

QStringList Records::missingFromHistory(QStringList ids) const
{
    const OrFailure<QList<Result>> known = history_.results([&ids](const QString& id) { return ids.contains(id); });
    const auto* results = std::get_if<QList<Result>>(&known);
    for (const Result& result : (results != nullptr ? *results : QList<Result>()) + newImports_)
        ids.removeAll(result.id);
    return ids;
}

Records::Report Records::rename(const QString& id, const QString& name)
{
    scores_.rename(id, name);
    return sync();
}

Records::Report Records::sign(const QString& name)
{
    scores_.sign(name);
    return sync();
}

Records::Report Records::clearScores()
{
    scores_.clear();
    return sync();
}

Records::Report Records::undoClear()
{
    scores_.undoClear();
    return sync();
}

OrFailure<Statistics> Records::statistics() const
{
    const auto history = history_.results();
    if (const auto* failure = std::get_if<Failure>(&history))
        return *failure;
    return Statistics::of(std::get<QList<Result>>(history));
}

QList<StoredReplay> Records::replays() const
{
    QList<StoredReplay> replays;
    QHash<QString, qsizetype> indexById;
    replays_.forEachFile([&](const QFileInfo& file) {
        const QString id = file.completeBaseName();
        const std::optional<std::chrono::sys_seconds> dateInId = ReplayStore::dateInId(id);
        indexById.insert(id, replays.size());
        replays.append({.id = id,
                        .path = file.filePath(),
                        .bytes = file.size(),
                        .date = dateInId ? *dateInId : dateOfRenamedReplay(file),
                        .isSpared = !dateInId || scores_.mayBeRecord(id)});
    });

    auto history = history_.results([&indexById](const QString& id) { return indexById.contains(id); });
    if (auto* results = std::get_if<QList<Result>>(&history)) {
        for (Result& result : *results) {
            StoredReplay& replay = replays[indexById.value(result.id)];
            replay.date = result.date; // A game may have been finished long after it was begun.
            replay.result = std::move(result);
        }
    }
    std::ranges::sort(replays, std::greater(), [](const StoredReplay& each) { return std::tie(each.date, each.id); });
    return replays;
}

QList<FinishedGame> Records::waitingGames() const
{
    QList<FinishedGame> games;
    for (const WaitingGame& each : waiting_)
        games.append(each.game);
    return games;
}

QStringList Records::unreviewed(int latest) const
{
    QStringList ids = history_.unreviewed(latest);
    ids.removeIf([this](const QString& id) { return !QFile::exists(replays_.pathOf(id)); });
    return ids;
}

} // namespace fangkuai
