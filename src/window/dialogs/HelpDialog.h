#pragma once

#include <QDialog>

namespace fangkuai {

class Bindings;

class HelpDialog : public QDialog {
    Q_OBJECT

public:
    explicit HelpDialog(const Bindings& bindings, QWidget* parent = nullptr);

    /// It belongs to \a parent.
    static QDialog* newAboutBox(QWidget* parent);

private:
    static QString keyTable(const Bindings& bindings);
    static QString gameList();
    static QString termList();
};

} // namespace fangkuai
