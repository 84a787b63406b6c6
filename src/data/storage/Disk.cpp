#include "data/storage/Disk.h"

#include <QDir>
#include <QSaveFile>

#include <filesystem>

namespace fangkuai {

bool Disk::writeAll(QFileDevice& file, QByteArrayView bytes)
{
    // The write that fills the disk is merely short. Only the next one fails and sets the error string.
    while (!bytes.isEmpty()) {
        const qint64 written = file.write(bytes.data(), bytes.size());
        if (written <= 0)
            return false;
        bytes = bytes.sliced(written);
    }
    // QSaveFile::commit() in Qt 6.4 overlooks a failed flush, and would put the truncated file in place.
    return file.flush();
}

WriteFailure Disk::makeFolderFor(const QString& path)
{
    const QDir folder = QFileInfo(path).absoluteDir();
    if (folder.mkpath("."))
        return std::nullopt;
    // QDir does not say why, and opening the file would only say that its folder is missing.
    std::error_code error;
    std::filesystem::create_directories(folder.path().toStdU16String(), error);
    return error ? WriteFailure(cannotWrite(path, QString::fromLocal8Bit(error.message().c_str()))) : std::nullopt;
}

WriteFailure Disk::replace(const QString& path, const QByteArray& bytes)
{
    if (WriteFailure failure = makeFolderFor(path))
        return failure;
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly | QIODevice::Unbuffered) || !writeAll(file, bytes) || !file.commit())
        return cannotWrite(path, file.errorString());
    return std::nullopt;
}

WriteFailure Disk::append(const QString& path, const QByteArray& bytes)
{
    if (WriteFailure failure = makeFolderFor(path))
        return failure;
    QFile file(path);
    if (!file.open(QIODevice::Append | QIODevice::Unbuffered) || !writeAll(file, bytes))
        return cannotWrite(path, file.errorString());
    return std::nullopt;
}

Failure Disk::cannotWrite(const QString& path, const QString& cause)
{
    // Windows ends its messages with a full stop.
    return {tr("Cannot save to %1: %2.")
                .arg(QDir::toNativeSeparators(QFileInfo(path).absolutePath()),
                     cause.endsWith('.') || cause.endsWith(u'。') ? cause.chopped(1) : cause)};
}

} // namespace fangkuai
