#include "walk/Witness.h"

#include "window/play/PlayPage.h"

#include <QApplication>

namespace fangkuai::test {

Witness::Witness(const WindowDriver& driver) : driver_(driver)
{
    watch();
}

void Witness::watch()
{
    const GameEngine& engine = driver_.engine();
    keysBefore_.reset();
    connect(&engine, &GameEngine::started, this, [this] {
        gameOvers_ = 0;
        keysBefore_.reset();
    });
    connect(&engine, &GameEngine::rewound, this, [this] { keysBefore_.reset(); });
    connect(&engine, &GameEngine::gameOver, this, [this] { ++gameOvers_; });
    connect(&engine, &GameEngine::happened, this, [this, &engine](const Event& event) {
        const Match& match = engine.match();
        if (event.kind == Event::Kind::Locked && event.seat == match.viewpoint() && match.seating().isLocal(event.seat))
            ++ownLocks_[match.setup().seed];
    });
    connect(&driver_.context().session, &Session::finished, this, &Witness::noteResult);
}

void Witness::checkStep(bool mayHavePlayed)
{
    const State state = driver_.state();
    const bool runs = state == State::Running || state == State::Countdown;
    expect(driver_.engine().findChild<QTimer*>()->isActive() == runs, "the timer is armed exactly while a game runs");
    if (state != State::Idle)
        expect(gameOvers_ == (state == State::Over ? 1 : 0), "game over is signalled once");
    if (runs) {
        const auto* page = driver_.window().findChild<PlayPage*>();
        expect(page != nullptr && page->isVisible(), "a game runs only on its page");
        expect(!driver_.showsDialog() && QApplication::activePopupWidget() == nullptr, "no game runs under a dialog");
        // The other player of a network match may end a pause for lost focus.
        expect(driver_.window().isActiveWindow() || driver_.engine().match().isLinked(),
               "a game runs only while its window has the keyboard");
    }
    // In Practice, which is never counted, a button plays the next step of a solution by pressing keys.
    if (keysBefore_ && !mayHavePlayed && !driver_.engine().match().info().allowsEdits)
        expect(keysOfThePlayer() <= *keysBefore_, "nobody else presses the player's keys");
    keysBefore_ = keysOfThePlayer();
}

void Witness::noteResult(const Result& result)
{
    const Match& match = driver_.engine().match();
    const bool isOwnFromTheStart = match.seating().isLocal(match.viewpoint()) && !match.takenOverAt();
    expect(isOwnFromTheStart || !result.counts(), "only a game that the player began can be a record");
    // A game that is not kept has no id.
    if (result.id.isEmpty() || result.isSomeoneElses())
        return;
    expect(result.ownTotals().pieces <= ownLocks_.value(match.setup().seed), "a result has only the player's pieces");
    ++games_;
    pieces_ += result.ownTotals().pieces;
    if (result.counts())
        rankedIds_ << result.id;
}

void Witness::checkStorage()
{
    Archive& archive = driver_.context().archive;
    Statistics statistics;
    archive.readStatistics(this, [&](const OrFailure<Statistics>& read) { statistics = std::get<Statistics>(read); });
    archive.finish();
    expect(statistics.games == games_, "the history has each of the player's games once");
    expect(statistics.pieces == pieces_, "the history has the player's pieces and no others");
    for (const Table table : Table::all()) {
        for (const Result& record : driver_.records(table))
            expect(rankedIds_.contains(record.id), "each high score is of a game that counted");
    }
}

void Witness::expect(bool holds, const char* invariant)
{
    if (!holds)
        breaches_ << invariant;
}

int Witness::keysOfThePlayer() const
{
    const Match& match = driver_.engine().match();
    int keys = 0;
    for (const Seat seat : match.seating().seatsOf(Occupant::Kind::Local))
        keys += indexOf(seat) < match.seats().size() ? match.game(seat).tally().keys : 0;
    return keys;
}

} // namespace fangkuai::test
