#include "window/dialogs/HelpDialog.h"

#include "ui_HelpDialog.h"
#include "window/dialogs/HelpText.h"
#include "window/kit/Zoom.h"
#include "window/text/GameTexts.h"

#include <QMessageBox>

namespace fangkuai {

HelpDialog::HelpDialog(const Bindings& bindings, const Theme& theme, QWidget* parent) : QDialog(parent)
{
    Ui::HelpDialog ui;
    ui.setupUi(this);
    connect(ui.buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    ui.text->document()->setDocumentMargin(zoomed(this, 16));
    HelpText(*ui.text->document(), theme, zoomOf(this), devicePixelRatio()).write(bindings);
    ui.text->moveCursor(QTextCursor::Start);
}

QDialog* HelpDialog::newAboutBox(QWidget* parent)
{
    auto* box = new QMessageBox(QMessageBox::NoIcon, tr("About Fangkuai"), {}, QMessageBox::Close, parent);
    box->setIconPixmap(QApplication::windowIcon().pixmap(72));
    box->setText(QStringLiteral("<h2>%1 %2</h2><p>%3</p><p>%4</p>")
                     .arg(GameTexts::programName(), QApplication::applicationVersion(),
                          tr("A falling-block game with classic and modern rules, replays and a coach."),
                          tr("Free software under the MIT licence. It uses Qt %1 under the LGPL, version 3, SDL "
                             "under the zlib licence, and ENet under the MIT licence.")
                              .arg(qVersion())));
    return box;
}

} // namespace fangkuai

#include "moc_HelpDialog.cpp"
