#pragma once

#include "window/Localized.h"

#include <QWidget>

namespace fangkuai {

namespace Ui {
class NoticeBar;
}

/// Tells of trouble without taking the keyboard, so that play goes on.
class NoticeBar : public Localized<QWidget> {
    Q_OBJECT

public:
    explicit NoticeBar(QWidget* parent = nullptr);
    ~NoticeBar() override;

    void post(const QString& message);
    void withdraw(const QString& message);
    [[nodiscard]] const QStringList& messages() const { return messages_; }

protected:
    void retranslate() override;

private:
    void refresh();

    std::unique_ptr<Ui::NoticeBar> ui_;
    QStringList messages_;
};

} // namespace fangkuai
