#include "data/import/GameFile.h"

#include "data/formats/FileInput.h"
#include "data/formats/Fumen.h"
#include "data/formats/ReplayFile.h"
#include "data/import/FumenTranscript.h"
#include "data/import/TtrFile.h"

namespace fangkuai {
namespace {

template <class T>
GameFile asGameFile(OrFailure<T> read)
{
    return std::visit([](auto& each) { return GameFile(std::move(each)); }, read);
}

} // namespace

GameFile readGames(const QByteArray& bytes)
{
    const QByteArray text = cleanText(bytes);
    const QByteArrayView start = QByteArrayView(text).trimmed();
    if (start.startsWith('{'))
        return asGameFile(ttr::File::read(text));
    if (start.startsWith(QByteArrayView(replayMagic)) || !Fumen::isIn(QString::fromUtf8(text)))
        return asGameFile(readReplay(bytes));

    const auto pages = Fumen::readPages(QString::fromUtf8(text));
    if (const auto* failure = std::get_if<Failure>(&pages))
        return *failure;
    return asGameFile(FumenTranscript::of(std::get<std::vector<FumenPage>>(pages)));
}

GameFile readGameFile(const QString& path)
{
    const OrFailure<QByteArray> bytes = FileInput::read(path, std::max(largestReplay, ttr::File::largest));
    if (const auto* failure = std::get_if<Failure>(&bytes))
        return *failure;
    return readGames(std::get<QByteArray>(bytes));
}

} // namespace fangkuai
