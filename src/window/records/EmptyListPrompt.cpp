#include "window/records/EmptyListPrompt.h"

#include <QLabel>
#include <QPushButton>
#include <QVBoxLayout>

namespace fangkuai {

EmptyListPrompt::EmptyListPrompt(QWidget& list) : QWidget(&list), words_(new QLabel(this)), play_(new QPushButton(this))
{
    auto* cover = new QVBoxLayout(&list);
    cover->setContentsMargins({});
    cover->addWidget(this);
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);

    words_->setProperty("role", "heading");
    words_->setTextFormat(Qt::PlainText);
    words_->setAlignment(Qt::AlignCenter);
    words_->setWordWrap(true);
    connect(play_, &QPushButton::clicked, this, &EmptyListPrompt::accepted);

    auto* column = new QVBoxLayout(this);
    column->setSpacing(14);
    column->addStretch();
    column->addWidget(words_);
    column->addWidget(play_, 0, Qt::AlignCenter);
    column->addStretch();
    hide();
}

void EmptyListPrompt::invite(const QString& words, const QString& gameName)
{
    words_->setText(words);
    play_->setText(tr("Play %1").arg(gameName));
    play_->setDefault(true);
    show();
    raise();
}

} // namespace fangkuai

#include "moc_EmptyListPrompt.cpp"
