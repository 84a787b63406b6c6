#include "data/storage/Notebook.h"

#include "game/core/Match.h"
#include "data/storage/ProgressText.h"

#include <algorithm>

namespace fangkuai {

namespace {

CheckedFile::Lines linesOf(const Notes& notes)
{
    CheckedFile::Lines lines;
    ProgressText::update(lines, {}, notes);
    return lines;
}

} // namespace

Notebook::Notebook(const Paths& paths, QObject* parent) : QObject(parent), file_(paths)
{
    connect(&warning_, &SaveWarning::retryDue, this, &Notebook::save);
    save();
}

Notebook::~Notebook()
{
    save();
    finish();
}

void Notebook::change(std::function<void(Studies&)> edit)
{
    apply([edit = std::move(edit)](Notes& notes) { edit(notes.studies); });
}

bool Notebook::savePosition(const SavedPosition& position)
{
    const SavedPosition* known = positionNamed(position.name);
    if (!position.isValid() || (known == nullptr && positions().size() >= mostPositions))
        return false;
    newPositions_.append(position);
    apply([position, replaced = known != nullptr ? *known : position](Notes& notes) {
        notes.positions.removeOne(replaced);
        notes.addBeside(position);
    });
    return true;
}

void Notebook::removePosition(const QString& name)
{
    // The position is removed by its value, since another running copy may have saved a different one under that name.
    if (const SavedPosition* known = positionNamed(name))
        apply([position = *known](Notes& notes) { notes.positions.removeOne(position); });
}

Changes Notebook::unsavedChanges() const
{
    return Changes::between(linesOf(saved_), linesOf(notes_));
}

void Notebook::restore(const Changes& changes)
{
    apply([changes](Notes& notes) {
        CheckedFile::Lines lines = linesOf(notes);
        const Notes refused = ProgressText::read(changes.applyTo(lines));
        notes = ProgressText::read(lines);
        for (const SavedPosition& position : refused.positions)
            notes.addBeside(position);
    });
}

void Notebook::noteMatch(const Match& match)
{
    const std::optional<Seat> winner = match.winner();
    if (winner && match.seats().size() > 1 && !match.seating().isWatched() && !match.isAssisted())
        apply([seating = match.seating(), winner](Notes& notes) { notes.rivalries.noteWin(seating, *winner); });
}

void Notebook::save()
{
    sync({});
}

void Notebook::apply(const Notes::Edit& edit)
{
    sync(edit);
    const Notes before = notes_;
    edit(notes_);
    if (notes_ != before)
        emit changed();
}

void Notebook::sync(const Notes::Edit& edit)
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
        // An earlier report would take back a change that is already on show.
        if (number == latestSync_)
            adopt(report);
    });
}

void Notebook::adopt(const ProgressFile::Report& report)
{
    const bool isNews = !isRead_ || notes_ != report.notes;
    const Notes expected = std::exchange(notes_, report.notes);
    saved_ = report.saved;
    isRead_ = true;
    warning_.follow(report.failure);
    const QList<SavedPosition> justSaved = std::exchange(newPositions_, {});
    if (isNews)
        emit changed();
    tellOfRenamedPositions(justSaved, expected);
}

void Notebook::tellOfRenamedPositions(const QList<SavedPosition>& justSaved, const Notes& expected)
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

#include "moc_Notebook.cpp"
