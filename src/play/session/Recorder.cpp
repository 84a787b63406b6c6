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

void Recorder::lookForSavedGame()
{
    if (!saved_.empty() || std::exchange(searching_, true))
        return;
    archive_.findSavedGame(playerName(), this, [this](std::optional<SavedGame> found) { receive(std::move(found)); });
}

void Recorder::receive(std::optional<SavedGame> found)
{
    searching_ = false;
    if (found && !isWorthKeeping(found->playthrough)) {
        archive_.discardJournal(found->id);
        lookForSavedGame(); // Only the newest game was returned, and there may be an older one.
    } else if (found) {
        saved_.insert(saved_.begin(), std::move(*found));
        if (saved_.size() == 1)
            emit savedGameFound();
    }
}

void Recorder::discardSavedGame()
{
    if (saved_.empty())
        return;
    archive_.discardJournal(saved_.back().id);
    saved_.pop_back();
}

void Recorder::resumeSavedGame()
{
    if (saved_.empty())
        return;
    SavedGame saved = std::move(saved_.back());
    saved_.pop_back();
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

void Recorder::restore(const Rescue& rescue)
{
    // If a part of a rescued game reached the disk before it was full, that part has been found as a saved game.
    for (const FinishedGame& game : rescue.finished) {
        std::erase_if(saved_, [&game](const SavedGame& part) { return part.id == game.result.id; });
        archive_.file(game);
    }
    for (const auto& [id, name] : rescue.names.asKeyValueRange())
        archive_.rename(id, name);

    for (const SavedGame& game : rescue.unfinished) {
        const auto part = std::ranges::find(saved_, game.id, &SavedGame::id);
        if (part != saved_.end() && part->playthrough.replay().log.size() >= game.playthrough.replay().log.size())
            continue;
        if (part != saved_.end())
            saved_.erase(part);
        saved_.push_back(game);
        archive_.writeJournal(game.id, replayText(game.playthrough.replay()));
    }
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
    const Playthrough& played = engine_.playthrough();
    Result result = Result::of(played.match(), {}, currentDateTime());
    if (const std::optional<Recording> recording = std::exchange(recording_, std::nullopt)) {
        result.id = recording->id;
        result.name = playerName();
        archive_.file({result, replayText(played.replay())});
    }
    emit finished(result);
}

QString Recorder::playerName() const
{
    return preferences_.options().name.value_or(QString());
}

} // namespace fangkuai

#include "moc_Recorder.cpp"
