#include "window/dialogs/DialogOpener.h"

#include "data/formats/ReplayFile.h"
#include "play/session/Session.h"
#include "window/dialogs/HelpDialog.h"
#include "window/dialogs/HighScoresDialog.h"
#include "window/dialogs/ReplaysDialog.h"
#include "window/dialogs/SettingsDialog.h"
#include "window/dialogs/StatisticsDialog.h"
#include "window/kit/Appearance.h"
#include "window/kit/Prompts.h"

#include <QFileDialog>

namespace fangkuai {

DialogOpener::DialogOpener(const Context& context, QWidget& owner) : context_(context), owner_(owner)
{
    connect(&context.session, &Session::finished, this, [this](const Result& result) { latestGameId_ = result.id; });
}

void DialogOpener::chooseReplayFile()
{
    auto* dialog = new QFileDialog(&owner_, tr("Open replay"));
    dialog->setFileMode(QFileDialog::ExistingFile);
    dialog->setNameFilters({tr("Fangkuai files (*%1 *.%2)").arg(replaySuffix, Rescue::suffix), tr("All files (*)")});
    connect(dialog, &QFileDialog::fileSelected, this, &DialogOpener::replayChosen, Qt::QueuedConnection);
    openDialog(dialog);
}

void DialogOpener::open(DialogKind kind, Table table)
{
    const auto openResults = [this](ResultsDialog* dialog) {
        connect(dialog, &ResultsDialog::replayChosen, this, &DialogOpener::replayChosen);
        connect(dialog, &ResultsDialog::playChosen, this, &DialogOpener::playChosen);
        openDialog(dialog);
    };

    if (kind == DialogKind::OpenReplay)
        chooseReplayFile();
    else if (kind == DialogKind::HighScores)
        openResults(new HighScoresDialog(context_.archive, table, latestGameId_, &owner_));
    else if (kind == DialogKind::Replays)
        openResults(new ReplaysDialog(context_.archive, context_.session, context_.clock, table, &owner_));
    else if (kind == DialogKind::Statistics)
        openResults(
            new StatisticsDialog(context_.archive, context_.backgroundReview, context_.appearance, table, &owner_));
    else if (kind == DialogKind::Settings)
        openDialog(new SettingsDialog(context_, &owner_));
    else if (kind == DialogKind::Help)
        openDialog(new HelpDialog(context_.session.input().bindings(), context_.appearance.theme(), &owner_));
    else if (kind == DialogKind::About)
        openDialog(HelpDialog::newAboutBox(&owner_));
}

} // namespace fangkuai

#include "moc_DialogOpener.cpp"
