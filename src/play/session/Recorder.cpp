#include "play/session/Recorder.h"

#include "data/formats/ReplayFile.h"
#include "data/storage/Preferences.h"

#include <utility>

namespace fangkuai {
namespace {

bool isWorthKeeping(const Playthrough& playthrough)
{
    const Match& match = playthrough.match();
    return playthrough.canUndo()
        || std::ranges::any_of(match.seats(), [&](Seat seat) { return match.game(seat).tally().pieces > 0; });
}

/// Counts the entries up to the last check. A journal is written only that far, so that all of it can be verified.
std::size_t checkedEntries(const Replay& replay)
{
    std::size_t count = replay.log.size();
    while (count > 0 && !std::holds_alternative<Check>(replay.log[count - 1].what))
        --count;
    return count;
}

} // namespace

Recorder::Recorder(GameEngine& engine, Archive& archive, const Preferences& preferences, QObject* parent)
    : QObject(parent), engine_(engine), archive_(archive), preferences_(preferences)
{
    connect(&engine, &GameEngine::started, this, &Recorder::begin);
    connect(&engine, &GameEngine::advanced, this, &Recorder::write);
    connect(&engine, &GameEngine::gameOver, this, &Recorder::file);
    connect(&engine, &GameEngine::rewound, this, [this] {
        if (recording_)
            recording_->entries.reset();
    });
}

qsizetype Recorder::indexOf(GameSlot slot) const
{
    qsizetype index = saved_.size() - 1;
    while (index >= 0 && GameSlot::of(saved_[index].playthrough.match()) != slot)
        --index;
    return index;
}

const Playthrough* Recorder::savedGame(GameSlot slot) const
{
    const qsizetype index = indexOf(slot);
    return index >= 0 ? &saved_[index].playthrough : nullptr;
}

void Recorder::lookForSavedGames()
{
    if (search_)
        return;
    search_ = std::make_unique<QObject>();
    archive_.findSavedGames(player().name, search_.get(), [this](const QList<SavedGame>& found) { receive(found); });
}

void Recorder::receive(const QList<SavedGame>& found)
{
    search_.reset();
    QList<SavedGame> kept;
    for (const SavedGame& game : found) {
        if (isWorthKeeping(game.playthrough))
            kept.append(game);
        else
            archive_.discardJournal(game.id);
    }
    saved_ = kept + saved_;
    if (!kept.isEmpty())
        emit savedGamesFound();
}

void Recorder::releaseSavedGames()
{
    search_.reset();
    saved_.clear();
    archive_.releaseSavedGames();
}

void Recorder::discardSavedGame(GameSlot slot)
{
    if (const qsizetype index = indexOf(slot); index >= 0)
        archive_.discardJournal(saved_.takeAt(index).id);
}

void Recorder::resumeSavedGame(GameSlot slot, const Roster& roster)
{
    const qsizetype index = indexOf(slot);
    if (index < 0)
        return;
    SavedGame saved = saved_.takeAt(index);
    const Seating seating = saved.playthrough.match().seating();
    for (const Seat seat : seating.seatsOf(Occupant::Kind::Local)) {
        const std::optional<PlayerId> id = seating.isShared() ? PlayerId::of(seating[seat]) : archive_.player();
        if (const std::optional<Player> seated = id && seating.seats().size() > 1 ? roster.find(*id) : std::nullopt)
            saved.playthrough.rename(seat, plainName(seated->name).toStdString());
    }
    resumed_ = {saved.id};
    engine_.adopt(std::move(saved.playthrough));
}

void Recorder::suspend()
{
    engine_.stop();
    const std::optional<Recording> recording = std::exchange(recording_, std::nullopt);
    if (recording && isWorthKeeping(engine_.playthrough()))
        saved_.push_back({recording->id, engine_.playthrough()});
    else if (recording)
        archive_.discardJournal(recording->id);
}

void Recorder::begin()
{
    if (recording_)
        archive_.discardJournal(recording_->id);
    recording_ = std::exchange(resumed_, std::nullopt);
    if (!recording_ && (!engine_.match().seating().isWatched() || engine_.match().isLinked()))
        recording_ = {ReplayStore::newId()};
}

void Recorder::write()
{
    // The end is left to file(), which writes the whole text.
    if (!recording_ || engine_.match().isOver())
        return;
    const Replay& replay = engine_.playthrough().replay();
    const std::size_t checked = checkedEntries(replay);
    const std::optional<std::size_t> before = std::exchange(recording_->entries, checked);
    if (!before)
        archive_.writeJournal(recording_->id, replayHeader(replay) + replayLogText(replay, 0, checked));
    else if (checked > *before)
        archive_.extendJournal(recording_->id, replayLogText(replay, *before, checked));
}

void Recorder::file()
{
    const std::optional<Recording> recording = std::exchange(recording_, std::nullopt);
    if (!recording) {
        emit finished(Result::of(engine_.match(), {}, currentDateTime()));
        return;
    }
    const FinishedGame game = FinishedGame::of(engine_.playthrough(), recording->id, currentDateTime(), player());
    archive_.file(game);
    emit finished(game.result);
}

Player Recorder::player() const
{
    return preferences_.options().asPlayer(archive_.player());
}

} // namespace fangkuai

#include "moc_Recorder.cpp"
