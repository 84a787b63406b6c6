#include "window/kit/SaveFileChooser.h"

#include "window/kit/Prompts.h"

#include <QFileDialog>

namespace fangkuai {

void SaveFileChooser::open(QWidget* parent, const Save& save) const
{
    const auto complete = [parent, save, known = suffixes](const QString& chosen) {
        const bool hasSuffix = known.contains(QFileInfo(chosen).suffix().toLower());
        const QFileInfo file(hasSuffix ? chosen : chosen + '.' + known.first());
        // The dialog has confirmed overwriting only for the name without the added suffix.
        if (hasSuffix || !file.exists()) {
            save(file.filePath());
            return;
        }
        ask(parent, tr("Replace \"%1\"?").arg(file.fileName()), tr("The file that has this name will be lost."),
            tr("Replace"), [save, file] { save(file.filePath()); });
    };

    const QFileInfo suggested(suggestedPath);
    auto* dialog = new QFileDialog(parent, title, suggested.path(), nameFilter);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(suffixes.first());
    dialog->selectFile(suggested.fileName());
    QObject::connect(dialog, &QFileDialog::fileSelected, parent, complete, Qt::QueuedConnection);
    openDialog(dialog);
}

} // namespace fangkuai
