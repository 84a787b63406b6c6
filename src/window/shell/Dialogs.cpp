#include "window/shell/Dialogs.h"

#include "data/formats/ReplayFile.h"
#include "data/storage/Rescue.h"
#include "window/kit/Prompts.h"
#include "window/text/GameTexts.h"

#include <QApplication>
#include <QFileDialog>
#include <QMessageBox>

namespace fangkuai {

void Dialogs::chooseFileToOpen(QWidget& owner, const std::function<void(const QString& path)>& open)
{
    auto* dialog = new QFileDialog(&owner, tr("Open replay"));
    dialog->setFileMode(QFileDialog::ExistingFile);
    dialog->setNameFilters({tr("Fangkuai files (*%1 *.%2)").arg(replaySuffix, Rescue::suffix), tr("All files (*)")});
    QObject::connect(dialog, &QFileDialog::fileSelected, &owner, open, Qt::QueuedConnection);
    openDialog(dialog);
}

void Dialogs::showAbout(QWidget& owner)
{
    auto* box = new QMessageBox(QMessageBox::NoIcon, tr("About Fangkuai"), {}, QMessageBox::Close, &owner);
    box->setIconPixmap(QApplication::windowIcon().pixmap(72));
    box->setText(
        QStringLiteral("<h2>%1 %2</h2><p>%3</p><p>%4</p>")
            .arg(GameTexts::programName(), QApplication::applicationVersion(),
                 tr("A falling-block game with classic and modern rules, replays and a coach."),
                 tr("Free software under the MIT licence. It uses Qt %1 under the LGPL, version 3, SDL "
                    "under the zlib licence, and ENet under the MIT licence. Its titles are set in a subset of "
                    "LXGW WenKai, under the SIL Open Font License.")
                     .arg(qVersion())));
    openDialog(box);
}

} // namespace fangkuai
