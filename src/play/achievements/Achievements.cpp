#include "play/achievements/Achievements.h"

#include "data/journey/Journey.h"
#include "data/storage/Profiles.h"

namespace fangkuai {

namespace {

void noteStage(ProgressStore& store, const Stage& stage, const Match& match)
{
    const int stars = stage.starsIn(match);
    const bool isComeback = stars > 0 && store.progress().stages.value(stage.id).offersHelp();
    const int places = stars > 0 && journey().endsPlace(stage) ? static_cast<int>(indexOf(stage.place)) + 1 : 0;
    store.changeStage(stage.id, [stars](StageRecord& record) {
        record.stars = std::max(record.stars, stars);
        if (record.stars == 0)
            record.failures = std::min(record.failures + 1, StageRecord::failuresForHelp);
    });
    store.changeFeats([isComeback, places](Feats& feats) {
        feats.add(Feat::Comebacks, isComeback ? 1 : 0);
        feats.raise(Feat::Places, places);
    });
}

Achievements::News newsBetween(const Feats& before, const Feats& after)
{
    Achievements::News news{.seals = sealsEarnedBetween(before, after),
                            .approached = sealApproachedBetween(before, after)};
    if (news.approached)
        news.figure = after[news.approached->feat];
    for (const BlockStyle style : allBlockStyles) {
        if (before[Feat::Stars] < starsToOpen(style) && starsToOpen(style) <= after[Feat::Stars])
            news.style = style;
    }
    return news;
}

} // namespace

Achievements::Achievements(Profiles& profiles) : profiles_(profiles)
{
    const ProgressStore& store = profiles.current().progressStore;
    const auto noteFirstReading = [this, &store] {
        if (!told_ && store.isRead())
            told_ = store.progress().allFeats();
    };
    connect(&store, &ProgressStore::changed, this, noteFirstReading);
    noteFirstReading();
}

void Achievements::noteGame(const Result& result, const Match& match)
{
    for (const Seat seat : match.seats()) {
        ProgressStore* store = profiles_.progressAt(match.seating(), seat);
        if (store == nullptr)
            continue;
        store->changeFeats([seen = match.seenFrom(seat), id = result.id, date = result.date](Feats& feats) {
            feats.note(Result::of(seen, id, date));
            feats.note(seen, seen.viewpoint());
        });
        // Someone else may have played the beginning of a game that was taken over.
        if (const Stage* stage = stageOf(match.setup()); stage != nullptr && !match.takenOverAt())
            noteStage(*store, *stage, match);
    }
    const Feats now = profiles_.current().progressStore.progress().allFeats();
    news_ = told_ ? newsBetween(std::exchange(*told_, now), now) : News();
}

} // namespace fangkuai
