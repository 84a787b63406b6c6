#pragma once

#include "data/profile/PlayerId.h"
#include "game/core/Handling.h"

#include <QCoreApplication>
#include <QList>

namespace fangkuai {

/// What the others need to know of a player: enough to list them, and to seat them in a match.
struct Player {
    static constexpr int sealColours = 6;

    PlayerId id{};
    /// The name is empty until the player has given one.
    QString name{};
    /// The colour of the player's seal, counted from 0.
    int sealColour = 0;
    bool isRemoved = false;
    Handling handling{};

    friend bool operator==(const Player&, const Player&) = default;
};

/// Lists everyone who plays at this computer, and says who is playing now.
class Roster {
    Q_DECLARE_TR_FUNCTIONS(Roster)

public:
    /// Removed players do not count toward this limit.
    static constexpr qsizetype mostPlayers = 50;

    /// Adds \a player, in place of any that has the same id.
    void put(const Player& player);
    void setCurrent(const PlayerId& id) { current_ = id; }

    [[nodiscard]] const PlayerId& currentId() const { return current_; }
    [[nodiscard]] Player current() const { return find(current_).value_or(Player{current_}); }
    /// Returns the players who have not been removed, in the order in which they were added.
    [[nodiscard]] QList<Player> present() const;
    [[nodiscard]] QList<Player> removed() const;
    [[nodiscard]] bool isFull() const { return present().size() >= mostPlayers; }
    [[nodiscard]] std::optional<Player> find(const PlayerId& id) const;
    /// Looks among the present players for one who is shown under \a name, in any letter case.
    [[nodiscard]] std::optional<Player> named(const QString& name) const;

    /// Returns the player's name, or one such as "Player 1" if they have given none.
    [[nodiscard]] QString shownName(const Player& player) const;
    [[nodiscard]] static QString numberedName(qsizetype number);
    /// Returns a numbered name for one more player.
    [[nodiscard]] QString nextName() const;
    /// Returns \a name, with a number added if a present player has it.
    [[nodiscard]] QString unusedName(const QString& name) const;
    [[nodiscard]] int leastUsedSealColour() const;

    friend bool operator==(const Roster&, const Roster&) = default;

private:
    QList<Player> players_;
    PlayerId current_;
};

} // namespace fangkuai
