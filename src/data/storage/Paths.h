#pragma once

#include "data/profile/PlayerId.h"

namespace fangkuai {

/// Where a player's files are. It is passed to all that stores anything, so that tests never touch the real files.
///
/// The first player's files lie directly in the two folders, where the releases that knew no players left them. So an
/// upgrade moves nothing, and no crash or full disk can leave it half done.
struct Paths {
    QString configFolder;
    QString dataFolder;
    /// The file in which the installer leaves the language that was chosen in it.
    QString installerSettings{};
    PlayerId player{};

    static Paths standard();
    [[nodiscard]] Paths of(const PlayerId& other) const { return {configFolder, dataFolder, installerSettings, other}; }

    [[nodiscard]] QString sharedSettings() const { return configFolder + "/settings.ini"; }
    [[nodiscard]] QString scores() const { return dataFolder + "/scores.ini"; }
    /// The folder that has a folder for each player but the first.
    [[nodiscard]] QString players() const { return dataFolder + "/players"; }

    [[nodiscard]] QString ownFolder() const { return player.isFirst() ? dataFolder : players() + '/' + player.text(); }
    [[nodiscard]] QString settings() const { return (player.isFirst() ? configFolder : ownFolder()) + "/settings.ini"; }
    [[nodiscard]] QString bests() const { return ownFolder() + "/bests.ini"; }
    [[nodiscard]] QString progress() const { return ownFolder() + "/progress.ini"; }
    [[nodiscard]] QString progressBackup() const { return siblingOf(progress(), u"backup"); }
    [[nodiscard]] QString history() const { return ownFolder() + "/history.ini"; }
    [[nodiscard]] QString replays() const { return ownFolder() + "/replays"; }
    [[nodiscard]] QString savedGames() const { return ownFolder() + "/saved"; }

    /// Turns "scores.ini" into "scores.ROLE.ini".
    static QString siblingOf(const QString& iniFile, QStringView role);
};

} // namespace fangkuai
