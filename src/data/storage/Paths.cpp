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

} // namespace fangkuai
