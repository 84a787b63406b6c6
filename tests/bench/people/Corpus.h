#pragma once

#include "ai/people/Strength.h"
#include "data/import/ImportedFile.h"

#include <QMap>

namespace fangkuai::test {

/// The games of people in a folder of replays, by player.
struct Corpus {
    struct Game {
        /// The name of the file and the number of the round, which the two games of a round share.
        QString round;
        std::shared_ptr<const Transcript> transcript;
        bool isWinner = false;
    };

    struct Player {
        QString name;
        std::vector<Game> games{};
        /// Whether the player is kept out of all fitting.
        bool isHeldOut = false;
        int pieces = 0;
        int attack = 0;
        Millis time{};

        [[nodiscard]] people::Strength strength() const { return people::strengthOf(attack, pieces); }
        [[nodiscard]] double attackAPiece() const { return static_cast<double>(attack) / pieces; }
        [[nodiscard]] double piecesASecond() const { return pieces / std::chrono::duration<double>(time).count(); }
    };

    /// Reads the rounds of every match in \a folder. A file `players.txt` there may have lines `hold-out NAME` and
    /// `leave-out NAME`. What cannot be read is named on standard error.
    static Corpus read(const QString& folder);

    std::vector<Player> players;
};

} // namespace fangkuai::test
