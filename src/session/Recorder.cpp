#include "session/Recorder.h"

#include "storage/Preferences.h"

#include <utility>

namespace fangkuai {
namespace {

bool isWorthKeeping(const Playthrough& playthrough)
{
    const Match& match = playthrough.match();
    return playthrough.canUndo()
        || std::ranges::any_of(match.seats(), [&](Seat seat) { return match.game(seat).tally().pieces > 0; });
}

} // namespace

Recorder::Recorder(GameEngine& engine, Archive& archive, const Preferences& preferences, QObject* parent)
    : QObject(parent), engine_(engine), archive_(archive), preferences_(preferences)
{
    connect(&engine, &GameEngine::started, this, &Recorder::begin);
    connect(&engine, &GameEngine::advanced, this, &Recorder::write);
    connect(&engine, &GameEngine::gameOver, this, &Recorder::file);
    connect(&engine, &GameEngine::rewound, this, [this] {
        if (journal_)
            journal_->invalidate();
    });
}

void Recorder::lookForSavedGame()
{
    if (!saved_)
        saved_ = archive_.claimSavedGame(preferences_.options().lastName);
    if (saved_ && !isWorthKeeping(saved_->playthrough))
        discardSavedGame();
}

void Recorder::discardSavedGame()
{
    if (saved_)
        saved_->journal->remove();
    saved_.reset();
}

void Recorder::resumeSavedGame()
{
    if (std::optional<SavedGame> saved = std::exchange(saved_, std::nullopt)) {
        resumedJournal_ = std::move(saved->journal);
        engine_.adopt(std::move(saved->playthrough));
    }
}

void Recorder::shelve()
{
    engine_.stop();
    if (journal_ && isWorthKeeping(engine_.playthrough()))
        saved_.emplace(SavedGame{std::move(journal_), engine_.playthrough()});
    else if (journal_)
        std::exchange(journal_, nullptr)->remove();
}

void Recorder::begin()
{
    if (journal_)
        journal_->remove();
    journal_ = std::move(resumedJournal_);
    if (!journal_ && enabled_)
        journal_ = archive_.newJournal();
    warned_ = false;
}

void Recorder::write()
{
    if (!journal_)
        return;
    // Once a game is enough: a full disk would say the same at every piece.
    if (const WriteFailure failure = journal_->write(engine_.playthrough().replay());
        failure && !std::exchange(warned_, true)) {
        emit problem(failure->message);
    }
}

void Recorder::file()
{
    const Playthrough& played = engine_.playthrough();
    const Result result = journal_ ? archive_.file(played, *journal_, preferences_.options().lastName)
                                   : Result::of(played.match(), {}, played.replay().date);
    journal_.reset();
    emit finished(result);
}

} // namespace fangkuai
