#include "window/journey/Album.h"

#include "data/profile/Seals.h"
#include "data/storage/Preferences.h"
#include "data/storage/ProgressStore.h"
#include "window/board/Pictures.h"
#include "window/board/Typeface.h"
#include "window/kit/Appearance.h"
#include "window/kit/Arrows.h"
#include "window/kit/Emblem.h"
#include "window/kit/Zoom.h"

#include "window/text/SealTexts.h"
#include <QGridLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QPainter>
#include <QPushButton>
#include <QScrollBar>

namespace fangkuai {

namespace {

QIcon sampleOf(BlockStyle style, Theme theme, QSize size, qreal ratio)
{
    theme.blockStyle = style;
    QPixmap sample(size * ratio);
    sample.setDevicePixelRatio(ratio);
    sample.fill(Qt::transparent);
    QPainter painter(&sample);
    paintMosaic(painter, {QPoint(), size}, {"ZOT", "ISJ"}, theme);
    painter.end();
    return sample;
}

} // namespace

Album::Album(const Context& context, QWidget* parent)
    : Localized(parent),
      preferences_(context.preferences),
      progressStore_(context.progressStore),
      appearance_(context.appearance),
      panel_(new QWidget),
      stylesHeading_(new QLabel(panel_)),
      stylesNote_(new QLabel(panel_)),
      sealsHeading_(new QLabel(panel_))
{
    auto* sheet = new QWidget(this);
    auto* frame = new QHBoxLayout(sheet);
    setGaps(*frame, 0, {6, 0, 6, 8});
    frame->addWidget(panel_);
    panel_->setProperty("role", "panel");
    auto* column = new QVBoxLayout(panel_);
    setGaps(*column, 8, {14, 12, 14, 12});
    column->addWidget(stylesHeading_);
    column->addLayout(addStyles());
    column->addWidget(stylesNote_);
    column->addWidget(sealsHeading_);
    column->addLayout(addSeals());
    column->addStretch();
    stylesHeading_->setProperty("role", "heading");
    stylesNote_->setForegroundRole(QPalette::PlaceholderText);
    sealsHeading_->setProperty("role", "heading");
    sealsHeading_->setObjectName("sealCount");
    setWidget(sheet);
    connect(&progressStore_, &ProgressStore::changed, this, &Album::refresh);
    connect(&appearance_, &Appearance::changed, this, &Album::refresh);
}

QLayout* Album::addStyles()
{
    auto* grid = new QGridLayout;
    setGaps(*grid, 4);
    for (const BlockStyle style : allBlockStyles) {
        auto* button = styles_.emplace_back(new QPushButton(panel_));
        button->setCheckable(true);
        button->setAutoExclusive(true);
        const int column = static_cast<int>(indexOf(style));
        grid->addWidget(button, 0, column);
        grid->addWidget(styleNames_.emplace_back(new QLabel(panel_)), 1, column, Qt::AlignHCenter);
        grid->setColumnStretch(column, 1);
        connect(button, &QPushButton::clicked, this, [this, style] { preferences_.set(&Options::blockStyle, style); });
    }
    return grid;
}

QLayout* Album::addSeals()
{
    constexpr int columns = 5;
    auto* grid = new QGridLayout;
    setGaps(*grid, 14);
    for (int index = 0; index < std::ssize(allSeals()); ++index) {
        const Entry& entry = entries_.emplace_back(Entry{new Emblem(panel_), new QLabel(panel_), new QLabel(panel_)});
        auto* cell = new QVBoxLayout;
        setGaps(*cell, 0);
        cell->addWidget(entry.emblem);
        for (QLabel* label : {entry.task, entry.progress}) {
            label->setAlignment(Qt::AlignHCenter);
            label->setWordWrap(true);
            cell->addWidget(label);
        }
        cell->addStretch();
        entry.progress->setForegroundRole(QPalette::PlaceholderText);
        grid->addLayout(cell, index / columns, index % columns);
        grid->setColumnStretch(index % columns, 1);
    }
    return grid;
}

void Album::enter()
{
    styles_[indexOf(preferences_.options().blockStyle)]->setFocus();
}

void Album::retranslate()
{
    refresh();
}

/// The progress changes after every game, and a hidden album need not follow it.
void Album::refresh()
{
    if (!isVisible())
        return;
    panel_->setMaximumWidth(zoomed(this, 760));
    showStyles();
    showSeals();
}

void Album::showStyles()
{
    const int stars = progressStore_.progress().stars();
    const bool isPlain = !appearance_.theme().isGlazed();
    stylesHeading_->setText(tr("Blocks · %n star(s) from stages and lessons", nullptr, stars));
    stylesNote_->setText(tr("These blocks show in the light and dark themes."));
    stylesNote_->setVisible(isPlain);
    const QSize size = QSize(3, 2) * zoomed(this, 24);
    for (const BlockStyle style : allBlockStyles) {
        QPushButton& button = *styles_[indexOf(style)];
        const bool isChosen = style == preferences_.options().blockStyle;
        button.setEnabled(isChosen || stars >= starsToOpen(style));
        button.setChecked(isChosen);
        button.setAccessibleName(button.isEnabled() ? SealTexts::style(style)
                                                    : tr("Opens at %n star(s)", nullptr, starsToOpen(style)));
        styleNames_[indexOf(style)]->setText(button.accessibleName());
        styleNames_[indexOf(style)]->setForegroundRole(button.isEnabled() ? QPalette::WindowText
                                                                          : QPalette::PlaceholderText);
        button.setIcon(sampleOf(style, isPlain ? Theme::dark() : appearance_.theme(), size, devicePixelRatio()));
        button.setIconSize(size);
        button.setMinimumSize(size + QSize(1, 1) * zoomed(this, 12));
    }
}

void Album::showSeals()
{
    const Feats feats = progressStore_.progress().allFeats();
    int earned = 0;
    for (qsizetype index = 0; const Seal& seal : allSeals()) {
        const Entry& entry = entries_[index++];
        const bool isEarned = seal.isEarnedBy(feats);
        earned += isEarned ? 1 : 0;
        entry.emblem->setFont(brushed(font()));
        entry.emblem->setFixedHeight(zoomed(this, 72));
        entry.emblem->setSeal(seal.inscription(), isEarned);
        entry.emblem->setAccessibleName(isEarned ? tr("Earned") : tr("Not earned yet"));
        entry.task->setText(SealTexts::task(seal));
        entry.task->setForegroundRole(isEarned ? QPalette::WindowText : QPalette::PlaceholderText);
        const bool isUnderway = !isEarned && seal.isCount() && feats[seal.feat] > 0;
        entry.progress->setText(isUnderway ? SealTexts::progress(seal, feats[seal.feat]) : QString());
        entry.progress->setVisible(isUnderway);
    }
    sealsHeading_->setText(tr("Seals · %1 of %2").arg(earned).arg(allSeals().size()));
}

void Album::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Up && verticalScrollBar()->value() == 0 && !event->isAutoRepeat())
        emit topPassed();
    else if (isHorizontalArrow(*event) && styles_.contains(focusWidget()))
        focusNeighbour(*focusWidget(), *event, {styles_.begin(), styles_.end()});
    else
        Localized::keyPressEvent(event);
}

void Album::resizeEvent(QResizeEvent* event)
{
    verticalScrollBar()->setSingleStep(zoomed(this, 60));
    refresh();
    Localized::resizeEvent(event);
}

void Album::showEvent(QShowEvent* event)
{
    refresh();
    Localized::showEvent(event);
}

/// A button would take Up and Down for moving the focus, and the seals could then not be scrolled by keys or gamepad.
bool Album::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() != QEvent::KeyPress || !isArrow(*static_cast<QKeyEvent*>(event)))
        return Localized::eventFilter(watched, event);
    keyPressEvent(static_cast<QKeyEvent*>(event));
    return true;
}

} // namespace fangkuai

#include "moc_Album.cpp"
