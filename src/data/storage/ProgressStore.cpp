#include "data/storage/ProgressStore.h"

#include "data/storage/ProgressText.h"
#include "game/core/Match.h"

#include <algorithm>

namespace fangkuai {

namespace {

CheckedFile::Lines linesOf(const PlayerProgress& progress)
{
    CheckedFile::Lines lines;
    ProgressText::update(lines, {}, progress);
    return lines;
}

} // namespace

ProgressStore::ProgressStore(const Paths& paths, QObject* parent) : QObject(parent), file_(paths)
{
    connect(&warning_, &SaveWarning::retryDue, this, &ProgressStore::save);
    save();
}

ProgressStore::~ProgressStore()
{
    save();
    finish();
}

void ProgressStore::change(std::function<void(LearningProgress&)> edit)
{
    apply([edit = std::move(edit)](PlayerProgress& progress) { edit(progress.learning); });
}

void ProgressStore::changeStage(const QString& id, std::function<void(StageRecord&)> edit)
{
    apply([id, edit = std::move(edit)](PlayerProgress& progress) { edit(progress.stages[id]); });
}

void ProgressStore::changeFeats(std::function<void(Feats&)> edit)
{
    apply([edit = std::move(edit)](PlayerProgress& progress) { edit(progress.feats); });
}

bool ProgressStore::savePosition(const SavedPosition& position)
{
    const SavedPosition* known = positionNamed(position.name);
    if (!position.isValid() || (known == nullptr && positions().size() >= mostPositions))
        return false;
    newPositions_.append(position);
    apply([position, replaced = known != nullptr ? *known : position](PlayerProgress& progress) {
        progress.positions.removeOne(replaced);
        progress.addBeside(position);
    });
    return true;
}

void ProgressStore::removePosition(const QString& name)
{
    // The position is removed by its value, since another running copy may have saved a different one under that name.
    if (const SavedPosition* known = positionNamed(name))
        apply([position = *known](PlayerProgress& progress) { progress.positions.removeOne(position); });
}

bool ProgressStore::keepCustomGame(const NamedGame& named)
{
    if (named.name.isEmpty() || (!customGames().contains(named.name) && customGames().size() >= mostCustomGames))
        return false;
    apply([named](PlayerProgress& progress) { progress.customGames[named.name] = named.game; });
    return true;
}

void ProgressStore::removeCustomGame(const QString& name)
{
    apply([name](PlayerProgress& progress) { progress.customGames.remove(name); });
}

Changes ProgressStore::unsavedChanges() const
{
    return Changes::between(linesOf(saved_), linesOf(progress_));
}

void ProgressStore::restore(const Changes& changes)
{
    apply([changes](PlayerProgress& progress) {
        CheckedFile::Lines lines = linesOf(progress);
        const PlayerProgress refused = ProgressText::read(changes.applyTo(lines));
        progress = ProgressText::read(lines);
        for (const SavedPosition& position : refused.positions)
            progress.addBeside(position);
    });
}

void ProgressStore::noteMatch(const Match& match)
{
    const std::optional<Seat> winner = match.winner();
    if (winner && match.info().hasTwoSeats() && !match.seating().isWatched() && !match.isAssisted())
        apply([seating = match.seating(), winner](PlayerProgress& progress) {
            progress.rivalries.noteWin(seating, *winner);
        });
}

void ProgressStore::renameRival(const QString& before, const QString& after)
{
    apply([before, after](PlayerProgress& progress) { progress.rivalries.rename(before, after); });
}

void ProgressStore::save()
{
    sync({});
}

void ProgressStore::apply(const PlayerProgress::Edit& edit)
{
    sync(edit);
    const PlayerProgress before = progress_;
    edit(progress_);
    if (progress_ != before)
        emit changed();
}

void ProgressStore::sync(const PlayerProgress::Edit& edit)
{
    const int number = ++latestSync_;
    const auto job = [this, number, edit] {
        if (edit)
            file_.add(edit);
        return number == latestSync_ ? file_.sync() : ProgressFile::Report();
    };
    worker_.post(job, this, [this, number](const ProgressFile::Report& report) {
        for (const QString& message : report.notices)
            emit notice(message);
        // A report from before the latest change would undo a change that is already shown.
        if (number == latestSync_)
            applyReport(report);
    });
}

void ProgressStore::applyReport(const ProgressFile::Report& report)
{
    const bool hasChanged = !isRead_ || progress_ != report.progress;
    const PlayerProgress expected = std::exchange(progress_, report.progress);
    saved_ = report.saved;
    isRead_ = true;
    warning_.follow(report.failure);
    const QList<SavedPosition> justSaved = std::exchange(newPositions_, {});
    if (hasChanged)
        emit changed();
    reportRenamedPositions(justSaved, expected);
}

void ProgressStore::reportRenamedPositions(const QList<SavedPosition>& justSaved, const PlayerProgress& expected)
{
    for (const SavedPosition& ours : justSaved) {
        const auto renamed = std::ranges::find_if(positions(), [&](const SavedPosition& each) {
            return each.start == ours.start && !expected.positions.contains(each);
        });
        if (!positions().contains(ours) && renamed != positions().end()) {
            emit notice(tr("Another Fangkuai window has a position called \"%1\", so this one was saved as \"%2\".")
                            .arg(ours.name, renamed->name));
            emit positionRenamed(renamed->name);
        }
    }
}

} // namespace fangkuai

#include "moc_ProgressStore.cpp"
