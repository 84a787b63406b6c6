#pragma once

#include "data/storage/IniFile.h"

namespace fangkuai {

/// Writes our own changes to the settings, and leaves alone those of another running copy or a later version.
class SettingsFile {
public:
    static constexpr int formatVersion = 2;

    /// \a read is what we made of the file at launch.
    SettingsFile(QString path, IniFile::Values read);

    /// Touches no file if nothing has changed and the file is still there.
    WriteFailure save(const IniFile::Values& current);

private:
    QString path_;
    IniFile::Values saved_;
    bool hasExisted_;
};

} // namespace fangkuai
