#include "platform/audio/Playlist.h"

#include "platform/audio/TuneReader.h"

#include <QDir>

namespace fangkuai {
namespace {

std::optional<Tune> readTuneFile(const QString& path)
{
    QFile file(path);
    auto tune = readTune(file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString());
    if (const auto* error = std::get_if<TuneError>(&tune)) {
        qWarning("%s:%d: %s", qUtf8Printable(path), error->line, qUtf8Printable(error->message));
        return std::nullopt;
    }
    return std::get<Tune>(std::move(tune));
}

} // namespace

std::vector<Tune> readPlaylist()
{
    std::vector<Tune> tunes;
    const QDir folder(QStringLiteral(":/music"));
    for (const QString& name : folder.entryList(QDir::Files, QDir::Name)) {
        if (std::optional<Tune> tune = readTuneFile(folder.filePath(name)))
            tunes.push_back(std::move(*tune));
    }
    return tunes;
}

std::optional<Tune> readTuneOf(Place place)
{
    const std::string_view name = nameOf(place);
    return readTuneFile(QStringLiteral(":/music/journey/%1.txt").arg(QLatin1StringView(name.data(), std::ssize(name))));
}

} // namespace fangkuai
