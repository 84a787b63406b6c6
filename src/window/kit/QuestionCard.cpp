#include "window/kit/QuestionCard.h"

#include "ui_QuestionCard.h"
#include "window/kit/Zoom.h"

#include <QApplication>
#include <QKeyEvent>
#include <QPainter>

namespace fangkuai {

QuestionCard::QuestionCard(Words words, QWidget* asker)
    : Card(asker->window()),
      words_(std::move(words)),
      asker_(asker),
      ui_(std::make_unique<Ui::QuestionCard>()),
      focusBefore_(window()->focusWidget())
{
    ui_->setupUi(this);
    ui_->progress->hide();
    safeAnswer_ = ui_->back;
    addAlternatives();
    adoptPanel(ui_->panel);
    setAttribute(Qt::WA_NoMousePropagation);
    setFocusPolicy(Qt::ClickFocus);
    connect(ui_->back, &QPushButton::clicked, this, &QuestionCard::dismiss);
    connect(ui_->yes, &QPushButton::clicked, this, [this] {
        dismiss();
        emit accepted();
    });
    QuestionCard::retranslate();
    setGeometry(window()->rect());
    show();
    QuestionCard::enter();

    for (Card* other : window()->findChildren<Card*>()) {
        if (other != this && other->isVisible()) {
            covered_.append(other);
            other->hide();
        }
    }
    window()->installEventFilter(this);
    if (!words_.verb.isEmpty())
        asker->installEventFilter(this);
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget*, QWidget* focused) { keepFocus(focused); });
}

QuestionCard::~QuestionCard() = default;

void QuestionCard::addAlternatives()
{
    if (words_.alternatives.isEmpty())
        return;
    auto* row = new QHBoxLayout;
    row->setSpacing(ui_->answers->spacing());
    ui_->sections->insertLayout(ui_->sections->indexOf(ui_->answers), row);
    for (qsizetype index = 0; index < words_.alternatives.size(); ++index) {
        auto* button = new QPushButton(words_.alternatives[index], ui_->panel);
        row->addWidget(button);
        if (index == 0 && words_.prefersAlternative)
            safeAnswer_ = button;
        connect(button, &QPushButton::clicked, this, [this, index] {
            dismiss();
            emit alternativeChosen(index);
        });
    }
    // Without their spacer, the usual two buttons fill their row as the alternatives do.
    delete ui_->answers->takeAt(0);
}

QuestionCard* QuestionCard::over(const QWidget& window)
{
    const auto cards = window.findChildren<QuestionCard*>(Qt::FindDirectChildrenOnly);
    const auto shown = std::ranges::find_if(cards, &QWidget::isVisible);
    return shown != cards.end() ? *shown : nullptr;
}

/// The confirming button never starts with the focus. If a stray key opened the card, the next hard drop would press
/// it.
void QuestionCard::enter()
{
    safeAnswer_->setFocus();
}

void QuestionCard::setProgress(int percent)
{
    ui_->progress->setValue(percent);
    if (ui_->progress->isHidden()) {
        ui_->progress->show();
        retranslate();
    }
}

void QuestionCard::retranslate()
{
    ui_->question->setText(words_.question);
    ui_->detail->setText(words_.detail);
    ui_->yes->setText(words_.verb);
    ui_->yes->setHidden(words_.verb.isEmpty());
    if (ui_->progress->isHidden())
        ui_->back->setText(words_.verb.isEmpty() ? tr("OK") : tr("Go back"));
    else
        ui_->back->setText(tr("Cancel"));
    ui_->progress->setAccessibleName(words_.question);
    safeAnswer_->setAccessibleDescription(words_.question + ' ' + words_.detail);
}

void QuestionCard::arrange(Fit fit)
{
    ui_->panel->setFixedWidth(zoomed(this, fit == Fit::Roomy ? 420 : 600));
}

void QuestionCard::keepFocus(QWidget* focused)
{
    if (isVisible() && focused != nullptr && focused->window() == window() && !ui_->panel->isAncestorOf(focused))
        enter();
}

void QuestionCard::dismiss()
{
    disconnect(qApp, nullptr, this, nullptr);
    for (const QPointer<Card>& card : std::as_const(covered_)) {
        if (card)
            card->show();
    }
    // A hidden button would still answer keys if it were given the focus.
    if (focusBefore_ && focusBefore_->isVisible())
        focusBefore_->setFocus();
    hide();
    deleteLater();
    emit dismissed();
}

void QuestionCard::paintEvent(QPaintEvent* event)
{
    {
        // The page is tinted as tea stains paper. Any veil, pale or dark, would turn the board or the paper grey.
        constexpr QColor tea(0xea, 0xde, 0xc8);
        QPainter painter(this);
        painter.setCompositionMode(QPainter::CompositionMode_Multiply);
        painter.fillRect(rect(), tea);
    }
    Card::paintEvent(event);
}

bool QuestionCard::event(QEvent* event)
{
    if (event->type() == QEvent::ShortcutOverride) {
        event->accept();
        return true;
    }
    if (event->type() != QEvent::KeyPress)
        return Card::event(event);
    if (const auto* key = static_cast<QKeyEvent*>(event); key->key() == Qt::Key_Escape && !key->isAutoRepeat())
        dismiss();
    event->accept();
    return true;
}

bool QuestionCard::eventFilter(QObject* watched, QEvent* event)
{
    if (watched == asker_ && event->type() == QEvent::HideToParent && isVisible())
        dismiss();
    if (watched != window())
        return Card::eventFilter(watched, event);
    if (event->type() == QEvent::Resize)
        setGeometry(window()->rect());
    return false;
}

} // namespace fangkuai

#include "moc_QuestionCard.cpp"
