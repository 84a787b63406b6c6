#include "platform/audio/Playlist.h"

#include "platform/audio/TuneReader.h"

#include <QDir>

namespace fangkuai {

std::vector<Tune> readPlaylist()
{
    std::vector<Tune> tunes;
    const QDir folder(QStringLiteral(":/music"));
    for (const QString& name : folder.entryList(QDir::Files, QDir::Name)) {
        QFile file(folder.filePath(name));
        auto tune = readTune(file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString());
        if (const auto* error = std::get_if<TuneError>(&tune))
            qWarning("%s:%d: %s", qUtf8Printable(name), error->line, qUtf8Printable(error->message));
        else
            tunes.push_back(std::get<Tune>(std::move(tune)));
    }
    return tunes;
}

} // namespace fangkuai
