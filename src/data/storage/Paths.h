#pragma once

#include <QString>

namespace fangkuai {

/// Where a player's files are. It is passed to all that stores anything, so that tests never touch the real files.
struct Paths {
    QString configFolder;
    QString dataFolder;
    /// The file in which the installer leaves the language that was chosen in it.
    QString installerSettings{};

    static Paths standard();

    [[nodiscard]] QString settings() const { return configFolder + "/settings.ini"; }
    [[nodiscard]] QString scores() const { return dataFolder + "/scores.ini"; }
    [[nodiscard]] QString scoresBackup() const { return dataFolder + "/scores.backup.ini"; }
    [[nodiscard]] QString progress() const { return dataFolder + "/progress.ini"; }
    [[nodiscard]] QString progressBackup() const { return dataFolder + "/progress.backup.ini"; }
    [[nodiscard]] QString history() const { return dataFolder + "/history.ini"; }
    [[nodiscard]] QString replays() const { return dataFolder + "/replays"; }
    [[nodiscard]] QString savedGames() const { return dataFolder + "/saved"; }
};

} // namespace fangkuai
