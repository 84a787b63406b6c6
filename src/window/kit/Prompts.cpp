#include "window/kit/Prompts.h"

#include "window/kit/QuestionCard.h"
#include "window/kit/ScreenFit.h"
#include "window/kit/Zoom.h"

#include <QApplication>
#include <QClipboard>
#include <QDialog>
#include <QGuiApplication>
#include <QToolTip>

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

void copyToClipboard(const QString& text, QWidget& button, const QString& news)
{
    QGuiApplication::clipboard()->setText(text);
    const std::chrono::milliseconds shownFor(news.isEmpty() ? 1500 : 6000);
    QToolTip::showText(button.mapToGlobal(QPoint(0, -2 * button.height())),
                       news.isEmpty() ? QCoreApplication::translate("Prompts", "Copied") : news, &button, {},
                       static_cast<int>(shownFor.count()));
}

bool isCovered(const QWidget& widget)
{
    return QApplication::activeModalWidget() != nullptr || QApplication::activePopupWidget() != nullptr
        || QuestionCard::over(*widget.window()) != nullptr;
}

} // namespace fangkuai
