#pragma once

#include "data/storage/IniFile.h"

namespace fangkuai {

/// Writes our own changes to the settings, and leaves alone those of another running copy or a later version.
class SettingsFile {
public:
    static constexpr int formatVersion = 3;

    /// \a read has the values that were in effect at launch. Only what differs from them counts as a change.
    SettingsFile(QString path, IniFile::Values read);

    /// Writes the changes. It touches no file if nothing has changed and the file is still there.
    WriteFailure save(const IniFile::Values& current);

private:
    QString path_;
    IniFile::Values saved_;
    bool hasExisted_;
};

} // namespace fangkuai
