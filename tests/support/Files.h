#pragma once

#include <QFile>

namespace fangkuai::test {

/// Of \a relativePath under tests/.
inline QString testFilePath(const QString& relativePath)
{
    return QStringLiteral(FANGKUAI_SOURCE_DIR "/tests/") + relativePath;
}

inline QByteArray contentsOf(const QString& path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        qFatal("cannot read %s", qPrintable(path));
    return file.readAll();
}

} // namespace fangkuai::test
