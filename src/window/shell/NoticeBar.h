#pragma once

#include "window/kit/Localized.h"

#include <QWidget>

namespace fangkuai {

namespace Ui {
class NoticeBar;
}

/// Shows notices one at a time without taking the focus, so that play goes on.
class NoticeBar : public Localized<QWidget> {
    Q_OBJECT

public:
    explicit NoticeBar(QWidget* parent = nullptr);
    ~NoticeBar() override;

    void post(const QString& message);
    /// Shows \a now in place of \a before. Either may be empty. A message that has not changed stays dismissed.
    void replace(const QString& before, const QString& now);

protected:
    void retranslate() override;

private:
    void withdraw(const QString& message);
    void refresh();

    std::unique_ptr<Ui::NoticeBar> ui_;
    QStringList messages_;
};

} // namespace fangkuai
