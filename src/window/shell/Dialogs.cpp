#include "window/shell/Dialogs.h"

#include "data/formats/ReplayFile.h"
#include "data/profile/CustomGameText.h"
#include "data/storage/Rescue.h"
#include "window/kit/Prompts.h"
#include "window/text/GameTexts.h"

#include <QApplication>
#include <QFileDialog>
#include <QMessageBox>

namespace fangkuai {

void Dialogs::chooseFileToOpen(QWidget& owner, const std::function<void(const QString& path)>& open)
{
    const QString patterns =
        QStringLiteral("*%1 *.ttr *.ttrm *.%2 *.%3").arg(replaySuffix, CustomGameText::suffix, Rescue::suffix);
    auto* dialog = new QFileDialog(&owner, tr("Open"));
    dialog->setFileMode(QFileDialog::ExistingFile);
    dialog->setNameFilters({tr("Replays and games (%1)").arg(patterns), tr("All files (*)")});
    QObject::connect(dialog, &QFileDialog::fileSelected, &owner, open, Qt::QueuedConnection);
    openDialog(dialog);
}

void Dialogs::showAbout(QWidget& owner)
{
    auto* box = new QMessageBox(QMessageBox::NoIcon, tr("About Fangkuai"), {}, QMessageBox::Close, &owner);
    box->setIconPixmap(QApplication::windowIcon().pixmap(72));
    box->setText(
        QStringLiteral("<h2>%1 %2</h2><p>%3</p><p>%4</p><p>%5</p>")
            .arg(GameTexts::programName(), QApplication::applicationVersion(),
                 tr("A falling-block game with classic and modern rules, replays and a coach."),
                 tr("It also reads the replay files that players save from TETR.IO, with which it is not affiliated."),
                 tr("Free software under the MIT licence. It uses Qt %1 under the LGPL, version 3, SDL "
                    "under the zlib licence, and ENet and giflib under the MIT licence. Its titles are set in a "
                    "subset of LXGW WenKai, under the SIL Open Font License.")
                     .arg(qVersion())));
    openDialog(box);
}

} // namespace fangkuai
