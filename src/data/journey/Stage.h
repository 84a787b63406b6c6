#pragma once

#include "data/content/LocalizedText.h"
#include "game/core/Place.h"
#include "game/core/Setup.h"

#include <QString>

#include <optional>

namespace fangkuai {

class Match;

/// Says what the second and the third star of a stage take. The first is for passing it.
struct StarMarks {
    /// Of lines, more are better. Of the others, fewer are.
    enum class Measure : std::uint8_t { Pieces, Seconds, Lines, DotsLeft };

    Measure measure = Measure::Pieces;
    int two = 0;
    int three = 0;

    [[nodiscard]] int figureIn(const Match& match) const;
    /// Returns the stars for passing the stage with this \a figure.
    [[nodiscard]] int starsFor(int figure) const;

    friend bool operator==(StarMarks, StarMarks) = default;
};

/// The ways in which a player may choose to play a stage.
struct StageChoice {
    bool isTogether = false;
    bool isEased = false;

    static StageChoice of(const Setup& setup) { return {setup.isTogether(), setup.stage.isEased}; }
};

struct Stage {
    /// The first and the last of some lessons that follow each other in the course, by their ids.
    struct Lessons {
        QString first;
        QString last;
    };

    /// The progress file and replays refer to the stage by this id, so it must never change.
    QString id;
    Place place = Place::Village;
    /// The stages are counted from 1 along the whole journey.
    int number = 0;
    content::LocalizedText title;
    /// What the fisherman says of it, in one sentence that names no key.
    content::LocalizedText tip;
    /// The lessons that lie on the path just before it.
    std::optional<Lessons> lessons;
    /// These two are for one player, who has not asked for an easier try.
    Setup usualSetup;
    StarMarks usualMarks;

    [[nodiscard]] Setup setup(StageChoice choice = {}) const;
    [[nodiscard]] StarMarks marks(StageChoice choice = {}) const;
    /// Returns the stars that \a match, a game of this stage, has earned. With a hint or in an easier try, that is one
    /// at most.
    [[nodiscard]] int starsIn(const Match& match) const;
};

/// Whether \a setup is a stage that is played in mist, as all are that show at most one next piece.
bool isMisty(const Setup& setup);

} // namespace fangkuai
