#pragma once

#include "game/core/Random.h"
#include "walk/Witness.h"

namespace fangkuai::test {

/// Works a window at random, as a restless player with a slow disk and a friend on the network might. Unlike the
/// driver's own functions, no step waits for storage, so an answer can arrive long after the player has moved on.
class Walker {
public:
    explicit Walker(std::uint64_t seed);
    ~Walker();
    Q_DISABLE_COPY_MOVE(Walker)

    /// Takes one step, and has the witness check it.
    void step();
    /// Lets storage catch up, and has the witness check the files.
    void finish();

    [[nodiscard]] const Witness& witness() const { return witness_; }
    /// Every step so far, in words.
    [[nodiscard]] const QStringList& trail() const { return trail_; }
    [[nodiscard]] int networkMatches() const { return networkMatches_; }

private:
    /// The other computer, which has no window.
    struct Peer {
        Peer(const Clock& clock, const net::Config& network) : session(preferences, archive, clock), lobby(network) {}

        [[nodiscard]] GameEngine& engine() const { return *session.findChild<GameEngine*>(); }

        Home home;
        Preferences preferences{home.paths};
        Archive archive{home.paths};
        Session session;
        net::Lobby lobby;
    };

    template <class Items>
    auto pick(const Items& items)
    {
        return items[random_.below(static_cast<int>(std::size(items)))];
    }

    // Each of these is one kind of step, and returns what it did.
    QString chooseFromMenu();
    QString clickButton();
    QString tapKey();
    QString dropPieces();
    QString dropFile();
    QString takeOver();
    QString passTime();
    QString moveFocus();
    QString answerFromStorage();
    QString changePlayer();
    QString host();
    QString movePeer();

    void tap(Qt::Key key);
    void advance(Millis time);
    void finishStorage();
    void deliverEvents();
    [[nodiscard]] QWidget& keyboardWindow();

    Random random_;
    WindowDriver driver_;
    Peer peer_{driver_.clock, driver_.network};
    Witness witness_{driver_};
    /// Stands for the window of another program.
    QWidget otherWindow_;
    bool isAway_ = false;
    int networkMatches_ = 0;
    QStringList trail_;
};

} // namespace fangkuai::test
