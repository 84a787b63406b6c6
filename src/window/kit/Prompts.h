#pragma once

#include <QString>

#include <functional>

class QDialog;
class QWidget;

// Dialogs use open() and never exec(), whose nested event loop would run the game before the caller has returned.
namespace fangkuai {

/// Shows \a dialog modally, at its parent's zoom and within the screen, and deletes it once it is closed.
void openDialog(QDialog* dialog);

/// Asks \a question on a card in the window of \a parent, and calls \a proceed if the player presses the button
/// labelled \a verb.
void ask(QWidget* parent, const QString& question, const QString& consequence, const QString& verb,
         const std::function<void()>& proceed);

void warn(QWidget* parent, const QString& what, const QString& cause);

/// Copies \a text and shows a tool tip above \a button. The tip says \a news, or "Copied" if that is empty.
void copyToClipboard(const QString& text, QWidget& button, const QString& news = {});

/// Whether a dialog, a menu or a question lies over the window of \a widget.
bool isCovered(const QWidget& widget);

} // namespace fangkuai
