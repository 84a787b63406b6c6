#include "window/shell/FileOpener.h"

#include "data/profile/CustomGameText.h"
#include "data/storage/Profiles.h"
#include "play/replays/ReplayPlayer.h"
#include "play/session/Session.h"
#include "window/kit/Prompts.h"

#include <QDir>

namespace fangkuai {

bool FileOpener::isRescueFile(const QString& path)
{
    return QFileInfo(path).suffix().compare(Rescue::suffix, Qt::CaseInsensitive) == 0;
}

void FileOpener::restoreRescueFile(const QString& path, const std::function<void()>& restored)
{
    context_.archive.readRescue(path, this, [this, path, restored](const OrFailure<Rescue>& read) {
        if (const auto* failure = std::get_if<Failure>(&read)) {
            reportFailure(path, *failure);
            return;
        }
        // If a part of a rescued game reached the disk before it was full, that part has been found as a saved game.
        context_.session.releaseGames();
        context_.profiles.restore(std::get<Rescue>(read));
        context_.session.leave();
        restored();
        warn(&owner_, tr("Your play is back"),
             tr("The file's games, progress and settings have joined what was here. "
                "If a warning says that they cannot be saved, keep the file."));
    });
}

bool FileOpener::isCustomGame(const QString& path)
{
    return QFileInfo(path).suffix().compare(CustomGameText::suffix, Qt::CaseInsensitive) == 0;
}

void FileOpener::readCustomGame(const QString& path, const std::function<void(const NamedGame&)>& show)
{
    context_.replayPlayer.loader().start<OrFailure<NamedGame>>([path] { return CustomGameText::readFile(path); }, this,
                                                               [this, path, show](const OrFailure<NamedGame>& read) {
                                                                   if (const auto* failure =
                                                                           std::get_if<Failure>(&read))
                                                                       reportFailure(path, *failure);
                                                                   else
                                                                       show(std::get<NamedGame>(read));
                                                               });
}

void FileOpener::readGames(const QString& path, const std::function<void(ReplayCursor)>& showReplay,
                           const std::function<void(const SharedImport&)>& showImport)
{
    context_.replayPlayer.loader().read(path, this, [this, path, showReplay, showImport](ReplayLoader::Loaded&& read) {
        const Failure* failure = std::get_if<Failure>(&read);
        const auto* file = std::get_if<SharedImport>(&read);
        if (file != nullptr && !(*file)->isMatch)
            failure = std::get_if<Failure>(&(*file)->rounds.front().front().played);
        if (failure != nullptr)
            reportFailure(path, *failure);
        else if (file != nullptr)
            showImport(*file);
        else
            showReplay(std::get<ReplayCursor>(std::move(read)));
    });
}

void FileOpener::reportFailure(const QString& path, const Failure& failure)
{
    context_.session.interrupt();
    warn(&owner_, tr("Cannot open %1.").arg(QDir::toNativeSeparators(path)), failure.message);
}

} // namespace fangkuai

#include "moc_FileOpener.cpp"
