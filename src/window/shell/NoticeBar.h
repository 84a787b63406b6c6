#pragma once

#include "window/kit/Localized.h"

#include <QWidget>

namespace fangkuai {

namespace Ui {
class NoticeBar;
}
class SaveWarning;

/// Tells of trouble without taking the keyboard, so that play goes on.
class NoticeBar : public Localized<QWidget> {
    Q_OBJECT

public:
    explicit NoticeBar(QWidget* parent = nullptr);
    ~NoticeBar() override;

    void post(const QString& message);
    void withdraw(const QString& message);
    /// Shows \a warning for as long as it stands, unless it is dismissed.
    void follow(const SaveWarning& warning);

protected:
    void retranslate() override;

private:
    void refresh();

    std::unique_ptr<Ui::NoticeBar> ui_;
    QStringList messages_;
};

} // namespace fangkuai
