#include "window/kit/Prompts.h"

#include "window/kit/QuestionCard.h"
#include "window/kit/ScreenFit.h"
#include "window/kit/Zoom.h"

#include <QDialog>

namespace fangkuai {

void openDialog(QDialog* dialog)
{
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    if (dialog->testAttribute(Qt::WA_Resized))
        dialog->resize(dialog->size() * zoomOf(dialog));
    fitToScreen(*dialog);
    dialog->open();
    fitToScreen(*dialog); // Opening has centred it on the window, which may be at the screen's edge.
}

void ask(QWidget* parent, const QString& question, const QString& consequence, const QString& verb,
         const std::function<void()>& proceed)
{
    QObject::connect(new QuestionCard({question, consequence, verb}, parent), &QuestionCard::accepted, parent, proceed);
}

void warn(QWidget* parent, const QString& what, const QString& cause)
{
    new QuestionCard({what, cause, {}}, parent);
}

} // namespace fangkuai
