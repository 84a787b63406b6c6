#include "window/shell/NoticeBar.h"

#include "ui_NoticeBar.h"

namespace fangkuai {

NoticeBar::NoticeBar(QWidget* parent) : Localized(parent), ui_(std::make_unique<Ui::NoticeBar>())
{
    ui_->setupUi(this);
    setBackgroundRole(QPalette::Highlight);
    ui_->message->setForegroundRole(QPalette::HighlightedText);
    connect(ui_->dismiss, &QPushButton::clicked, this, [this] { withdraw(messages_.value(0)); });
    refresh();
}

NoticeBar::~NoticeBar() = default;

void NoticeBar::post(const QString& message)
{
    if (!message.isEmpty() && !messages_.contains(message))
        messages_.append(message);
    refresh();
}

void NoticeBar::withdraw(const QString& message)
{
    messages_.removeAll(message);
    refresh();
}

void NoticeBar::replace(const QString& before, const QString& now)
{
    if (before == now)
        return;
    post(now);
    withdraw(before);
}

void NoticeBar::retranslate()
{
    ui_->retranslateUi(this);
}

void NoticeBar::refresh()
{
    ui_->message->setText(messages_.value(0));
    setHidden(messages_.isEmpty());
}

} // namespace fangkuai

#include "moc_NoticeBar.cpp"
