#pragma once

#include "base/Failure.h"

#include <QCoreApplication>
#include <QDateTime>
#include <QJsonObject>

#include <optional>

// The ttr namespace plays the key presses in a TETR.IO replay by that game's own rules. They count frames and compare
// doubles, so they are kept apart from our core. docs/import.md says what is covered.
namespace fangkuai::ttr {

inline constexpr int framesASecond = 60;

/// A number that starts at a value, and from some frame on rises each second.
struct Ramp {
    double start = 0;
    double perSecond = 0;
    double fromFrame = 0;

    /// Adds one frame's rise to \a value. The sum is kept frame by frame, because its rounding errors are part of the
    /// game.
    void raise(double& value, int frame) const { value += frame > fromFrame ? perSecond / framesASecond : 0; }
};

/// How a player's held keys act. All times are in frames.
struct Handling {
    static constexpr double instantSoftDrop = 41;

    double das = 0;
    double arr = 0;
    double dasCut = 0;
    double softDrop = 0;
    /// Whether a hard drop is ignored just after a piece has locked by itself.
    bool guardsDrop = false;
    /// Whether releasing one direction restarts the delay of the other.
    bool cancelsDas = false;
    bool mayFallInstantly = true;
    /// Whether turn keys, or the hold key, act on a new piece if they are down as it appears.
    bool turnsOnEntry = false;
    bool holdsOnEntry = false;
};

struct LevelOptions {
    int first = 1;
    double linesFactor = 1;
    /// If set, every level takes this many lines.
    std::optional<double> fixedLines{};
    double gravityBase = 0;
    double gravityStep = 0;
};

struct AttackOptions {
    Ramp multiplier{};
    bool chains = false;
    bool charges = false;
    int chargesAt = 0;
    int chargeBase = 0;
    bool paysForGarbage = false;
    bool countsPerfectClears = true;
    double perfectClearRows = 0;
    int perfectClearBackToBack = 0;
    bool perfectClearSendsBonus = false;
    bool perfectClearAddsToDifficult = true;
};

struct GarbageOptions {
    bool isOn = false;
    int travelFrames = 0;
    Ramp cap{};
    double highestCap = 0;
    /// Whether rows rise one at a time while the next piece is in play, and not all at the lock.
    bool risesGradually = false;
    double framesBetweenRows = 0;
    double framesAfterClear = 0;
    bool crossingAttacksCancel = true;
    int openerPieces = 0;
    bool cancellingEndsAttack = false;
    /// The chances that the hole moves between two attacks, and between two rows of one.
    double holeMovesBetween = 0;
    double holeMovesWithin = 0;
};

/// The options of one game, each within limits that keep it quick to play.
class Options {
    Q_DECLARE_TR_FUNCTIONS(ttr::Options)

public:
    enum class SpinRule : std::uint8_t { OnlyT, AllMini, AllMiniPlus };
    enum class Objective : std::uint8_t { None, Lines, Time, Garbage };

    /// Refuses a game that has an option which is not covered, and names that option. Two rules changed without a new
    /// version, so the \a date on which the game was played matters too.
    static OrFailure<Options> read(const QJsonObject& object, const QDateTime& date);

    int version = 0;
    std::int64_t seed = 0;
    Handling handling{};
    /// Gravity is in rows a frame.
    Ramp gravity{};
    bool gravityMayBeInstant = true;
    double lockFrames = 0;
    int lockResets = 0;
    bool allowsFlip = false;
    bool allowsHardDrop = true;
    bool allowsHold = true;
    bool holdsWithoutLimit = false;
    int previews = 0;
    bool startsGently = false;
    SpinRule spins = SpinRule::OnlyT;
    /// Whether a clear saves a player whose next piece has no room.
    bool clutches = true;
    bool locksOut = true;
    std::optional<LevelOptions> levels{};
    Objective objective = Objective::None;
    int objectiveCount = 0;
    AttackOptions attack{};
    GarbageOptions garbage{};

private:
    class Reader;

    static Handling handlingIn(Reader& read);
    static LevelOptions levelsIn(Reader& read);
    static AttackOptions attackIn(Reader& read);
    static GarbageOptions garbageIn(Reader& read);
    static void refuseUncovered(Reader& read);
};

} // namespace fangkuai::ttr
