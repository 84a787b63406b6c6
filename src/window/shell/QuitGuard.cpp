#include "window/shell/QuitGuard.h"

#include "data/storage/Archive.h"
#include "data/storage/Preferences.h"
#include "data/storage/ProgressStore.h"
#include "window/kit/Prompts.h"
#include "window/kit/SaveFileChooser.h"
#include "window/shell/Services.h"

#include <QDir>
#include <QFileInfo>

namespace fangkuai {

bool QuitGuard::mayQuit()
{
    if (std::exchange(isQuitConfirmed_, false))
        return true;
    const std::optional<QString> cause = saveAll();
    if (cause && !(card_ && card_->isVisible()))
        askAboutLoss(tr("Some of your play is not saved"), *cause);
    return !cause;
}

std::optional<QString> QuitGuard::saveAll() const
{
    finishSaving(context_);
    for (const SaveWarning* warning :
         {&context_.archive.warning(), &context_.progressStore.warning(), &context_.preferences.warning()}) {
        if (warning->failure())
            return warning->failure()->message;
    }
    return std::nullopt;
}

void QuitGuard::askAboutLoss(const QString& heading, const QString& cause)
{
    const QString detail = cause + "\n\n" + tr("If you quit now, your latest games, progress or settings may be lost.");
    card_ = new QuestionCard({heading, detail, tr("Quit anyway"), {tr("Try again"), tr("Save elsewhere…")}}, &window_);
    connect(card_, &QuestionCard::accepted, this, &QuitGuard::quit);
    connect(card_, &QuestionCard::alternativeChosen, this, [this](qsizetype index) {
        if (index == 0)
            tryAgain();
        else
            chooseElsewhere();
    });
}

void QuitGuard::tryAgain()
{
    if (const std::optional<QString> cause = saveAll())
        askAboutLoss(tr("It still cannot be saved"), *cause);
    else
        quit();
}

void QuitGuard::chooseElsewhere()
{
    // The name has the time in it, so that a later rescue file does not replace an earlier one.
    const QString name = QDateTime::currentDateTime().toString(u"'fangkuai-'yyyy-MM-dd-HHmm'.'") + Rescue::suffix;
    const QString filter = tr("Fangkuai rescue files (*.%1)").arg(Rescue::suffix);
    const SaveFileChooser chooser{tr("Save elsewhere"), QDir::home().filePath(name), filter, {Rescue::suffix}};
    chooser.open(&window_, [this](const QString& path) { saveElsewhere(path); });
}

void QuitGuard::saveElsewhere(const QString& path)
{
    finishSaving(context_);
    Rescue rescue;
    context_.archive.addUnsavedTo(rescue);
    rescue.progress = context_.progressStore.unsavedChanges();
    rescue.settings = context_.preferences.unsavedChanges();
    context_.archive.exportFile(rescue.toJson(), path, this, [this, path](const WriteFailure& failure) {
        if (failure) {
            askAboutLoss(tr("It cannot be saved there either"), failure->message);
            return;
        }
        ask(&window_, tr("Saved as \"%1\"").arg(QFileInfo(path).fileName()),
            tr("Once Fangkuai can save again, drop that file on its window, and everything comes back."), tr("Quit"),
            [this] { quit(); });
    });
}

void QuitGuard::quit()
{
    isQuitConfirmed_ = true;
    window_.close();
}

} // namespace fangkuai

#include "moc_QuitGuard.cpp"
