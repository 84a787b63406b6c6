#pragma once

#include "window/kit/Localized.h"

#include <QWidget>

namespace fangkuai {

namespace Ui {
class NoticeBar;
}
class SaveWarning;

/// Shows notices one at a time without taking the focus, so that play goes on.
class NoticeBar : public Localized<QWidget> {
    Q_OBJECT

public:
    explicit NoticeBar(QWidget* parent = nullptr);
    ~NoticeBar() override;

    void post(const QString& message);
    void withdraw(const QString& message);
    /// Shows the message of \a warning until it is cleared or the player dismisses it.
    void follow(const SaveWarning& warning);

protected:
    void retranslate() override;

private:
    void refresh();

    std::unique_ptr<Ui::NoticeBar> ui_;
    QStringList messages_;
};

} // namespace fangkuai
