#include "data/storage/SettingsFile.h"

#include "data/storage/FileLock.h"
#include "data/storage/OptionsText.h"

#include <QFile>

namespace fangkuai {

SettingsFile::SettingsFile(QString path, IniFile::Values read)
    : path_(std::move(path)), saved_(std::move(read)), hasExisted_(QFile::exists(path_))
{
}

WriteFailure SettingsFile::save(const IniFile::Values& current)
{
    if (current == saved_ && (!hasExisted_ || QFile::exists(path_)))
        return std::nullopt;
    const FileLock lock(path_);
    if (lock.failure())
        return lock.failure();
    IniFile::Contents file = IniFile::read(path_);
    if (file.unreadable)
        return file.unreadable;

    const bool fresh = file.values.isEmpty();
    for (const QString& key : saved_.keys() + current.keys()) {
        // A binding that is missing from the file is another copy's change: it was set back to its default.
        const bool lacking = !file.values.contains(key) && (fresh || !key.startsWith(keysGroup));
        if (!current.contains(key))
            file.values.remove(key);
        else if (!saved_.contains(key) || saved_[key] != current[key] || lacking)
            file.values[key] = current[key];
    }
    file.values[IniFile::versionKey] = QString::number(std::max(file.version(), formatVersion));

    if (WriteFailure failure = IniFile::write(path_, file.values))
        return failure;
    saved_ = current;
    hasExisted_ = true;
    return std::nullopt;
}

} // namespace fangkuai
