#include "play/replays/ImportReview.h"

#include "base/Clock.h"
#include "data/content/OpenerBook.h"
#include "data/storage/Archive.h"
#include "data/storage/Preferences.h"

namespace fangkuai {
namespace {

Result resultOf(const ImportedGame& game, std::chrono::sys_seconds date)
{
    const Transcript& transcript = *game.transcript();
    const Transcript::Still& last = transcript.stills.back();
    return {.id = game.id,
            .table = {transcript.standard.kind},
            .completed = game.isWinner,
            .lines = last.lines,
            .pieces = last.pieces,
            .time = transcript.length,
            .date = date,
            .name = game.name,
            .own = Result::Totals{last.pieces, last.lines, transcript.length},
            .isImported = true,
            .attack = transcript.standard.kind == GameKind::Versus ? std::optional(last.attack) : std::nullopt};
}

} // namespace

ImportReview::ImportReview(const Preferences& preferences, Archive& archive, QObject* parent)
    : QObject(parent), preferences_(preferences), archive_(archive)
{
    // Someone who takes back their name must get no more of that name's mistakes.
    connect(&preferences, &Preferences::changed, this, [this](const Options& before) {
        if (before.onlineName != preferences_.options().onlineName) {
            worker_.cancel();
            waiting_.clear();
        }
    });
}

void ImportReview::noteFile(const SharedImport& file)
{
    std::vector<WaitingGame> own;
    QStringList ids;
    for (const ImportedFile::Round& round : file->rounds) {
        for (const ImportedGame& game : round) {
            if (game.transcript() == nullptr || !preferences_.options().isOnlineName(game.name))
                continue;
            own.push_back({resultOf(game, file->date.value_or(currentDateTime())), {file, game.transcript()}});
            ids.append(game.id);
        }
    }
    if (!own.empty())
        archive_.listMissingFromHistory(ids, this, [this, own](const QStringList& missing) { add(own, missing); });
}

void ImportReview::add(const std::vector<WaitingGame>& games, const QStringList& wantedIds)
{
    const bool wasIdle = isIdle();
    for (const WaitingGame& game : games) {
        const Result& result = game.result;
        const bool isWaiting =
            std::ranges::any_of(waiting_, [&](const WaitingGame& each) { return each.result.id == result.id; });
        if (wantedIds.contains(result.id) && !isWaiting && preferences_.options().isOnlineName(result.name))
            waiting_.push_back(game);
    }
    if (wasIdle)
        reviewFirst();
}

void ImportReview::reviewFirst()
{
    if (isIdle())
        return;
    const auto review = [transcript = waiting_.front().transcript](const std::stop_token& stop) {
        return coach::reviewOf(coach::turnsOf(transcript->turns), content::openerIndex(), coach::Urgency::Background,
                               stop);
    };
    worker_.replace(review, [this](const std::optional<coach::Review>& done) {
        Result result = waiting_.front().result;
        waiting_.pop_front();
        result.review = done.value().summary;
        archive_.fileImported(result);
        reviewFirst();
        emit reviewed(*done);
    });
}

} // namespace fangkuai

#include "moc_ImportReview.cpp"
