#include "window/practice/OddsPanel.h"

#include "data/formats/PatternText.h"
#include "ui_OddsPanel.h"
#include "window/kit/Arrows.h"
#include "window/kit/Prompts.h"
#include "window/practice/OddsDelegate.h"
#include "window/practice/SolveTools.h"
#include "window/text/GameTexts.h"
#include "window/text/Numbers.h"

#include <QKeyEvent>
#include <QShortcut>

namespace fangkuai {

using Listing = OddsModel::Listing;

OddsPanel::OddsPanel(OddsStudy& study, const Appearance& appearance, Bookmark bookmark, QWidget* parent)
    : QWidget(parent), study_(study), ui_(std::make_unique<Ui::OddsPanel>()), model_(study), listings_(this)
{
    ui_->setupUi(this);
    ui_->list->setModel(&model_);
    ui_->list->setItemDelegate(new OddsDelegate(model_, appearance, this));
    ui_->list->installEventFilter(this);
    ui_->pattern->installEventFilter(this);
    for (const int rows : study.possibleRows())
        ui_->rows->addItem(tr("%n line(s)", nullptr, rows), rows);
    ui_->help->setText(ui_->pattern->toolTip());
    ui_->rules->setText(GameTexts::rules(study.rules()));
    if (ui_->rows->count() == 0) {
        for (QWidget* control : QWidgetList{ui_->patternLabel, ui_->pattern, ui_->rows, ui_->find, ui_->rules})
            control->hide();
    }
    listings_.addButton(ui_->all, static_cast<int>(Listing::All));
    listings_.addButton(ui_->cover, static_cast<int>(Listing::Cover));
    listings_.addButton(ui_->failing, static_cast<int>(Listing::Failing));

    connect(ui_->find, &QPushButton::clicked, this, &OddsPanel::ask);
    connect(ui_->pattern, &QLineEdit::textEdited, this, [this](const QString& text) {
        study_.stop();
        if (text.contains(u'\n')) // The field would show a pasted line end as a space, which means nothing.
            ui_->pattern->setText(PatternText::onOneLine(text));
    });
    connect(ui_->rows, &QComboBox::activated, this,
            [this] { study_.setRows(ui_->rows->currentData().toInt(), ui_->pattern->text()); });
    connect(&listings_, &QButtonGroup::idClicked, this, [this](int id) { showListing(static_cast<Listing>(id)); });
    connect(ui_->list, &QListView::clicked, this, &OddsPanel::choose);
    connect(ui_->copy, &QPushButton::clicked, this, &OddsPanel::copy);
    new QShortcut(QKeySequence::Copy, this, ui_->copy, &QPushButton::click);
    connect(&study, &OddsStudy::changed, this, &OddsPanel::showStudy);
    connect(&study, &OddsStudy::progressed, ui_->progress, &QProgressBar::setValue);

    ui_->pattern->setText(study.pattern());
    showStudy();
    if (bookmark.row) {
        showListing(bookmark.listing);
        ui_->list->setCurrentIndex(model_.index(*bookmark.row));
    }
    setFocusProxy(bookmark.row || ui_->pattern->isHidden() ? static_cast<QWidget*>(ui_->list) : ui_->pattern);
}

OddsPanel::~OddsPanel() = default;

void OddsPanel::ask()
{
    if (study_.isWorking())
        study_.stop();
    else
        study_.ask(ui_->pattern->text(), ui_->rows->currentData().toInt());
}

void OddsPanel::choose(const QModelIndex& index)
{
    if (!index.isValid())
        return;
    if (model_.listing() == Listing::Failing) {
        study_.setUp(model_.queueAt(index.row()));
    } else if (!study_.demonstrate(model_.solutionIndexAt(index.row()))) {
        ui_->note->setText(tr("This solution cannot be played here: a piece would lock before it got to its place."));
        return;
    }
    emit boardSetUp({model_.listing(), index.row()});
}

void OddsPanel::copy()
{
    const auto [text, rows] = model_.exported();
    copyToClipboard(text, *ui_->copy,
                    rows < model_.rowCount()
                        ? tr("Copied the first %1. A fumen has no room for more.").arg(numberText(rows))
                        : QString());
}

void OddsPanel::showStudy()
{
    if (study_.state() == OddsStudy::State::Counting && ui_->pattern->text() != study_.pattern())
        ui_->pattern->setText(study_.pattern());
    ui_->rows->setCurrentIndex(ui_->rows->findData(study_.rows()));
    ui_->find->setText(study_.isWorking() ? tr("Stop") : tr("Work it out"));
    ui_->progress->setVisible(study_.isWorking());
    ui_->progress->setValue(study_.percentDone());

    const std::optional<OddsStudy::Odds>& odds = study_.odds();
    ui_->chance->setVisible(hasAnswer());
    ui_->chance->setText(odds ? model_.shareText(odds->solved) : QString());
    ui_->verdict->setText(verdict());
    ui_->verdict->setForegroundRole(study_.patternFault() ? QPalette::Link : QPalette::WindowText);
    showCounts();
    const bool hasOnlyFailing = hasAnswer() && !study_.isWorking() && ui_->all->isHidden();
    showListing(hasOnlyFailing ? Listing::Failing : Listing::All);
}

/// Queues that are all too short get no figures, which would only hide that mistake.
bool OddsPanel::hasAnswer() const
{
    return study_.odds() && !study_.odds()->question->queues().longEnough().isEmpty();
}

void OddsPanel::showCounts()
{
    const auto& solutions = study_.solutions();
    const auto all = solutions ? std::ssize(solutions->entries()) : 0;
    const auto cover =
        all > 0 ? std::ranges::count_if(solutions->entries(), &solver::SolutionList::Entry::isInCover) : 0;
    const std::optional<OddsStudy::Odds>& odds = study_.odds();
    const int failing = hasAnswer() ? odds->question->queues().queueCount() - odds->solved : 0;
    ui_->all->setText(tr("%Ln solution(s)", nullptr, static_cast<int>(all)));
    ui_->cover->setText(tr("★ %Ln cover(s) all", nullptr, static_cast<int>(cover)));
    ui_->failing->setText(tr("%Ln queue(s) fail", nullptr, failing));
    ui_->all->setVisible(all > 0);
    ui_->cover->setVisible(all > 0);
    ui_->failing->setVisible(failing > 0);
}

void OddsPanel::showListing(Listing listing)
{
    model_.setListing(listing);
    QAbstractButton* tab = listings_.button(static_cast<int>(listing));
    tab->setChecked(true);
    ui_->list->setAccessibleName(tab->text());
    ui_->copy->setText(listing == Listing::Failing ? tr("Copy") : tr("Copy as fumen"));
    ui_->copy->setVisible(model_.rowCount() > 0);
    ui_->note->setText(note());
}

QString OddsPanel::verdict() const
{
    if (ui_->rows->count() == 0)
        return SolveTools::whyUnfillable(study_.board());
    if (const std::optional<Failure>& fault = study_.patternFault())
        return fault->message.first(1).toUpper() + fault->message.sliced(1);
    const std::optional<OddsStudy::Odds>& odds = study_.odds();
    if (!odds)
        return study_.isWorking() ? tr("Counting the queues…") : tr("Stopped.");
    const solver::QueueTree& queues = odds->question->queues();
    if (!odds->question->gaps())
        return tr("The stack walls off a space that whole pieces cannot fill.");
    if (queues.longEnough().isEmpty())
        return tr("These queues are too short: the board takes %n piece(s).", nullptr, odds->question->pieces());
    return tr("A perfect clear with %1 of %Ln queue(s)", nullptr, queues.queueCount()).arg(numberText(odds->solved));
}

QString OddsPanel::note() const
{
    const std::optional<OddsStudy::Odds>& odds = study_.odds();
    QStringList notes;
    if (study_.state() == OddsStudy::State::Listing)
        notes << tr("Looking for every solution…");
    if (study_.state() == OddsStudy::State::Done && !study_.solutions() && odds->solved > 0)
        notes << tr("There are too many solutions to list. Place another piece or two, or name more of the queue.");
    if (model_.rowCount() > 0 && model_.listing() != Listing::Failing) {
        notes << tr("Each solution has the share of queues that can play it. Click one to watch it.");
    } else if (model_.rowCount() == OddsStudy::mostFailingListed) {
        notes << tr("These are the first %1.").arg(numberText(OddsStudy::mostFailingListed));
    } else if (model_.rowCount() > 0) {
        const bool isCut = model_.rowCount() < odds->question->queues().queueCount() - odds->solved;
        notes << (isCut ? tr("Queues that differ only in pieces that come too late are shown as one.")
                        : tr("Click a queue to put it on the board."));
    }
    return notes.join(u' ');
}

/// In a low window the list needs the room, and the field's tool tip says the same.
void OddsPanel::resizeEvent(QResizeEvent* event)
{
    constexpr int fewestLinesWithHelp = 24;
    ui_->help->setVisible(ui_->rows->count() > 0 && height() >= fewestLinesWithHelp * fontMetrics().height());
    QWidget::resizeEvent(event);
}

bool OddsPanel::eventFilter(QObject* watched, QEvent* event)
{
    const auto* key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event) : nullptr;
    if (key != nullptr && watched == ui_->list && isEnter(*key))
        choose(ui_->list->currentIndex()); // The page would take Enter for the default button.
    else if (key != nullptr && watched == ui_->pattern && key->key() == Qt::Key_Down)
        ui_->list->setFocus(Qt::TabFocusReason);
    else
        return QWidget::eventFilter(watched, event);
    return true;
}

} // namespace fangkuai

#include "moc_OddsPanel.cpp"
