#include "window/Prompts.h"

#include "window/ScreenFit.h"
#include "wording/GameTexts.h"

#include <QMessageBox>
#include <QPushButton>

namespace fangkuai {
namespace {

QMessageBox* newBox(QWidget* parent, QMessageBox::Icon icon, const QString& text, const QString& detail)
{
    auto* box = new QMessageBox(icon, GameTexts::programName(), {}, QMessageBox::NoButton, parent);
    // One label, since Qt takes the informative text for markup whatever the format, and it may quote a file.
    box->setTextFormat(Qt::PlainText);
    box->setText(text + "\n\n" + detail);
    return box;
}

} // namespace

void openDialog(QDialog* dialog)
{
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    fitToScreen(*dialog);
    dialog->open();
    fitToScreen(*dialog); // Opening has centred it on the window, which may be at the screen's edge.
}

void ask(QWidget* parent, const QString& question, const QString& consequence, const QString& verb,
         const std::function<void()>& proceed)
{
    QMessageBox* box = newBox(parent, QMessageBox::NoIcon, question, consequence);
    QPushButton* yes = box->addButton(verb, QMessageBox::AcceptRole);
    QPushButton* cancel = box->addButton(QMessageBox::Cancel);
    box->setDefaultButton(cancel);
    QObject::connect(box, &QDialog::finished, parent, [box, yes, proceed] {
        if (box->clickedButton() == yes)
            proceed();
    });
    openDialog(box);
}

void warn(QWidget* parent, const QString& what, const QString& cause)
{
    QMessageBox* box = newBox(parent, QMessageBox::Warning, what, cause);
    box->addButton(QMessageBox::Ok);
    openDialog(box);
}

} // namespace fangkuai
