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
    connect(&driver_.services(), &Services::playerChanged, this, &Witness::watchPlayer);
    watchPlayer();
}

void Witness::watchPlayer()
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
        if (event.kind == Event::Kind::Locked && match.seating().isLocal(event.seat))
            ++ownLocks_[{match.setup().seed, event.seat}];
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
    if (result.id.isEmpty())
        return;
    ++gamesFinished_;
    if (result.counts())
        rankedIds_ << result.id;
    for (const Seat seat : match.seating().seatsOf(Occupant::Kind::Local)) {
        const Occupant& occupant = match.seating()[seat];
        const bool isHosts = seat == match.viewpoint() && occupant.player.empty();
        const std::optional<PlayerId> player = isHosts ? driver_.context().archive.player() : PlayerId::of(occupant);
        const Result own = Result::of(match.seenFrom(seat), {}, {});
        if (!player || own.isSomeoneElses())
            continue;
        const int pieces = own.ownTotals().pieces;
        expect(pieces <= ownLocks_.value({match.setup().seed, seat}), "a result has only the player's pieces");
        ++played_[*player].games;
        played_[*player].pieces += pieces;
    }
}

void Witness::checkStorage()
{
    Profiles& profiles = driver_.context().profiles;
    expect(!profiles.finishSaving(), "everything can be saved");
    for (const Player& player : profiles.roster().present() + profiles.roster().removed()) {
        const Statistics statistics = Statistics::of(storedHistory(driver_.home.paths.of(player.id)));
        expect(statistics.games == played_[player.id].games, "a player's history has each of their games once");
        expect(statistics.pieces == played_[player.id].pieces, "a player's history has their pieces and no others");
    }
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
