#pragma once

#include <QString>

#include <functional>

class QDialog;
class QWidget;

// Dialogs are opened, never exec()ed: a nested event loop would run the game under a caller that is not finished.
namespace fangkuai {

/// Shows \a dialog modally, at its parent's zoom and within the screen, and deletes it once it is closed.
void openDialog(QDialog* dialog);

/// On a card in the window of \a parent. Calls \a proceed if the player chooses the button called \a verb.
void ask(QWidget* parent, const QString& question, const QString& consequence, const QString& verb,
         const std::function<void()>& proceed);

void warn(QWidget* parent, const QString& what, const QString& cause);

/// Says above \a button that it has been done, or else the \a news.
void copyToClipboard(const QString& text, QWidget& button, const QString& news = {});

} // namespace fangkuai
