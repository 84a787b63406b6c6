#include "window/shell/QuitGuard.h"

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
    const WriteFailure failure = finishSaving(services_.context());
    if (failure && !(card_ && card_->isVisible()))
        askAboutLoss(tr("Some of your play is not saved"), failure->message);
    return !failure;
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
    if (const WriteFailure failure = finishSaving(services_.context()))
        askAboutLoss(tr("It still cannot be saved"), failure->message);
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
    const Context context = services_.context();
    const QByteArray rescue = context.profiles.rescue().toJson();
    context.archive.exportFile(rescue, path, this, [this, path](const WriteFailure& failure) {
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
