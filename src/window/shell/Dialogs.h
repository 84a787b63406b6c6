#pragma once

#include <QCoreApplication>

#include <functional>

class QWidget;

namespace fangkuai {

/// Opens the two dialogs of the menu bar, each as a child of \a owner.
class Dialogs {
    Q_DECLARE_TR_FUNCTIONS(Dialogs)

public:
    static void chooseFileToOpen(QWidget& owner, const std::function<void(const QString& path)>& open);
    static void showAbout(QWidget& owner);
};

} // namespace fangkuai
