#pragma once

#include "data/profile/Seals.h"
#include "game/core/BlockStyle.h"
#include <QObject>

namespace fangkuai {

class Match;
class Profiles;
struct Result;

/// Turns each finished game into stars and feats, for every player of this computer who had a seat in it.
class Achievements : public QObject {
public:
    /// What the current player has gained since the game before, by this game or by lessons and puzzles.
    struct News {
        QList<Seal> seals{};
        /// The seal that the game has brought nearer, and how far the player has come toward it.
        std::optional<Seal> approached{};
        int figure = 0;
        std::optional<BlockStyle> style{};
    };

    explicit Achievements(Profiles& profiles);

    void noteGame(const Result& result, const Match& match);
    /// Returns the news of the game that ended last.
    [[nodiscard]] const News& news() const { return news_; }

private:
    Profiles& profiles_;
    /// The feats as they stood at the last news, or when the progress was first read.
    std::optional<Feats> told_;
    News news_;
};

} // namespace fangkuai
