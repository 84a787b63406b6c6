#include "data/storage/ProgressFile.h"

#include "data/storage/ProgressText.h"

namespace fangkuai {

ProgressFile::ProgressFile(const Paths& paths)
    : file_(paths.progress(), paths.progressBackup(),
            {.version = formatVersion,
             .group = QLatin1StringView("progress"),
             .isIntact = ProgressText::isIntact,
             .messages = messages})
{
}

CheckedFile::Messages ProgressFile::messages()
{
    return {
        .fromNewerVersion = tr("Your learning progress was saved by a newer version of Fangkuai. Update to add to it."),
        .cannotBeRepaired = tr("The progress file is damaged. What is valid in it and in its backup copy is shown."),
        .wasRepaired = tr("The progress file was damaged. All that was valid was kept, and the rest restored from the "
                          "backup copy where it had it. The damaged file is now %1."),
        .wasMissing = tr("The progress file was missing. It was restored from its backup copy."),
    };
}

ProgressFile::Report ProgressFile::sync()
{
    PlayerProgress progress;
    CheckedFile::Lines edited;
    const auto change = [this, &progress, &edited](CheckedFile::Lines& lines) {
        if (std::exchange(storedLines_, lines) != lines)
            stored_ = ProgressText::read(lines);
        progress = stored_;
        for (const PlayerProgress::Edit& edit : std::as_const(edits_))
            edit(progress);
        if (progress != stored_)
            ProgressText::update(lines, stored_, progress);
        edited = lines;
    };
    const CheckedFile::Outcome outcome = file_.sync(change, !edits_.isEmpty());
    if (outcome.isSaved) {
        edits_.clear();
        storedLines_ = edited;
        stored_ = progress;
    }
    return {progress, stored_, file_.takeNotices(), outcome.failure};
}

} // namespace fangkuai
