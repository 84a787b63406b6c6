#pragma once

#include <QDialog>

namespace fangkuai {

class Bindings;
struct Theme;

/// `HelpDialog` shows How to play.
class HelpDialog : public QDialog {
    Q_OBJECT

public:
    HelpDialog(const Bindings& bindings, const Theme& theme, QWidget* parent = nullptr);

    /// Creates the About box as a child of \a parent.
    static QDialog* newAboutBox(QWidget* parent);
};

} // namespace fangkuai
