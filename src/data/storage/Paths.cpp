#include "data/storage/Paths.h"

#include <QCoreApplication>
#include <QStandardPaths>

namespace fangkuai {

Paths Paths::standard()
{
    return {
        QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation) + "/fangkuai",
        QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/fangkuai",
        QCoreApplication::applicationDirPath() + "/installer.ini",
    };
}

QString Paths::siblingOf(const QString& iniFile, QStringView role)
{
    return iniFile.left(iniFile.lastIndexOf('.') + 1) + role.toString() + ".ini";
}

} // namespace fangkuai
