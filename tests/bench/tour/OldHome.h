#pragma once

#include "support/Home.h"

namespace fangkuai::bench {

/// Makes up what years of play leave behind. For each step of \a scale there are 10,000 reviewed games, 1,000
/// reminders, 2 players, 50 saved positions, 20 custom games and 5 openers.
class OldHome {
public:
    /// The latest games have \a replay as their file, and the others an empty one.
    OldHome(int scale, const QByteArray& replay);

    /// Fills the empty folders of \a paths. The large files are linked rather than copied.
    void copyTo(const Paths& paths) const;

private:
    void makeUpGames(const QByteArray& replay) const;
    void makeUpProgress() const;

    int scale_;
    test::Home original_;
};

} // namespace fangkuai::bench
