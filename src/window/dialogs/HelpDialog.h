#pragma once

#include <QDialog>

namespace fangkuai {

class Bindings;
struct Theme;

class HelpDialog : public QDialog {
    Q_OBJECT

public:
    HelpDialog(const Bindings& bindings, const Theme& theme, QWidget* parent = nullptr);

    /// It belongs to \a parent.
    static QDialog* newAboutBox(QWidget* parent);
};

} // namespace fangkuai
