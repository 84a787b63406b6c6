#include "window/dialogs/ResultsDialog.h"

namespace fangkuai {

void ResultsDialog::leaveToWatch(const QString& path)
{
    accept();
    emit replayChosen(path);
}

void ResultsDialog::leaveToPlay(Table table)
{
    accept();
    emit playChosen(table);
}

} // namespace fangkuai

#include "moc_ResultsDialog.cpp"
