#include "data/storage/Standings.h"

#include <map>

namespace fangkuai {

Standings::Standings(const Paths& paths)
    : paths_(paths), shared_(paths.scores(), ScoreFile::Admits::TopTen), own_(paths.bests(), ScoreFile::Admits::All)
{
}

void Standings::add(const Result& result)
{
    shared_.add(result);
    undecided_[result.id] = result;
}

void Standings::sign(const QString& name)
{
    for (const Result& result : shared_.results()) {
        if (result.player == paths_.player && result.name != name)
            shared_.rename(result.id, name);
    }
}

WriteFailure Standings::sync()
{
    const WriteFailure sharedFailure = shared_.sync();
    WriteFailure ownFailure = own_.sync();
    rankBests();

    bool hasNewBests = false;
    for (const Result& result : std::as_const(undecided_)) {
        if (!shared_.results().contains(result.id) && !own_.results().contains(result.id) && bests_.add(result)) {
            own_.add(result);
            hasNewBests = true;
        }
    }
    // A result that could not be written may yet lose its place to one from another running copy.
    undecided_.removeIf([this](QMap<QString, Result>::iterator each) { return !shared_.isWaiting(each.key()); });
    if (hasNewBests)
        ownFailure = own_.sync();
    return sharedFailure ? sharedFailure : ownFailure;
}

void Standings::rankBests()
{
    bests_ = own_.highScores();
    for (const Result& result : shared_.results()) {
        if (result.owner() == paths_.player && !own_.results().contains(result.id))
            bests_.add(result);
    }
}

void Standings::clear()
{
    shared_.sync(); // Whatever keeps it from being read also stops the clearing, which then reports it.
    if (const WriteFailure failure = copyOthersRecordsToTheirBests())
        notices_ << failure->message;
    else if (shared_.clear() && own_.clear())
        undecided_.clear();
}

WriteFailure Standings::copyOthersRecordsToTheirBests() const
{
    std::map<PlayerId, ScoreFile> files;
    for (const Result& result : shared_.results()) {
        if (const PlayerId owner = result.owner(); owner != paths_.player)
            files.try_emplace(owner, paths_.of(owner).bests(), ScoreFile::Admits::All).first->second.add(result);
    }
    for (auto& [owner, file] : files) {
        if (WriteFailure failure = file.sync())
            return failure;
    }
    return std::nullopt;
}

void Standings::undoClear()
{
    shared_.undoClear();
    own_.undoClear();
}

bool Standings::mayBeRecord(const QString& id) const
{
    return bests_.placeOf(id) || shared_.mayHide(id) || own_.mayHide(id);
}

QStringList Standings::takeNotices()
{
    return std::exchange(notices_, {}) + shared_.takeNotices() + own_.takeNotices();
}

} // namespace fangkuai
