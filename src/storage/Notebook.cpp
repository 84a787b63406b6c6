#include "storage/Notebook.h"

#include "core/Match.h"

#include <algorithm>

namespace fangkuai {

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
    const bool isNew = std::ranges::count(positions(), position.name, &SavedPosition::name) == 0;
    if (!position.isValid() || (isNew && positions().size() >= mostPositions))
        return false;
    apply([position](Notes& notes) { notes.add(position); });
    return true;
}

void Notebook::removePosition(const QString& name)
{
    apply([name](Notes& notes) {
        notes.positions.removeIf([&name](const SavedPosition& position) { return position.name == name; });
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
    notes_ = report.notes;
    isRead_ = true;
    warning_.follow(report.failure);
    if (isNews)
        emit changed();
}

} // namespace fangkuai

#include "moc_Notebook.cpp"
