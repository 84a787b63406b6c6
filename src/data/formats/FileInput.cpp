#include "data/formats/FileInput.h"

#include <QFile>
#include <QFileInfo>
#include <QLocale>

namespace fangkuai {

OrFailure<QByteArray> FileInput::read(const QString& path, qsizetype largest)
{
    if (QFileInfo(path).isDir())
        return Failure{tr("This is a folder, not a file.")};
    QFile file(path);
    const auto unreadable = [&file] { return Failure{tr("The file cannot be read: %1").arg(file.errorString())}; };
    if (!file.open(QIODevice::ReadOnly))
        return unreadable();
    if (file.size() > largest)
        return tooLarge(largest);
    // A pipe or a device has no size, so the read itself is bounded too.
    const QByteArray bytes = file.read(file.size() > 0 ? file.size() : largest + 1);
    if (file.error() != QFile::NoError)
        return unreadable();
    if (bytes.size() > largest)
        return tooLarge(largest);
    return bytes;
}

Failure FileInput::tooLarge(qsizetype largest)
{
    return {tr("The file is larger than the %1 that one of its kind may be.")
                .arg(QLocale::c().formattedDataSize(largest, 0))};
}

} // namespace fangkuai
