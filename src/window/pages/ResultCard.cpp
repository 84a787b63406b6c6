#include "window/pages/ResultCard.h"

#include "session/Session.h"
#include "storage/Preferences.h"
#include "ui_ResultCard.h"
#include "wording/GameTexts.h"
#include "wording/Numbers.h"
#include "wording/PlayTexts.h"

#include <QKeyEvent>

namespace fangkuai {

ResultCard::ResultCard(const Context& context, Result result, QWidget* parent)
    : Card(parent),
      context_(context),
      ui_(std::make_unique<Ui::ResultCard>()),
      result_(std::move(result)),
      match_(context.session.engine().match()),
      editingName_(!context.preferences.options().name)
{
    ui_->setupUi(this);
    adoptPanel(ui_->panel);
    offer(ui_->playAgain, Request::Restart);
    offer(ui_->mainMenu, Request::MainMenu);
    offer(ui_->watch, Request::WatchReplay);
    offer(ui_->review, Request::Review);
    offer(ui_->highScores, Request::HighScores);

    connect(ui_->name, &QLineEdit::returnPressed, this, &ResultCard::saveName);
    connect(ui_->saveName, &QPushButton::clicked, this, &ResultCard::saveName);
    connect(ui_->changeName, &QPushButton::clicked, this, [this] { setEditingName(true); });
    // Another running copy may have taken the place meanwhile.
    connect(&context.archive, &Archive::highScoresChanged, this, &ResultCard::showRecord);
    ResultCard::retranslate();
}

ResultCard::~ResultCard() = default;

void ResultCard::enter()
{
    // The tab reason selects the name, so that typing replaces it.
    if (editingName_ && place())
        ui_->name->setFocus(Qt::TabFocusReason);
    else
        ui_->playAgain->setFocus();
}

std::optional<int> ResultCard::place() const
{
    return context_.archive.highScores().placeOf(result_.id);
}

void ResultCard::retranslate()
{
    ui_->retranslateUi(this);
    const QString outcome =
        context_.session.isWatching() ? GameTexts::watchedOutcome(match_) : GameTexts::outcome(match_);
    ui_->outcome->setText(GameTexts::name(match_.setup().kind) + " · " + outcome);
    ui_->headline->setText(GameTexts::headline(match_));
    ui_->clears->setText(clearsText());
    ui_->clears->setHidden(ui_->clears->text().isEmpty());
    showRecord();
}

void ResultCard::showRecord()
{
    ui_->rank->setText(rankText());
    ui_->rank->setForegroundRole(place() ? QPalette::Link : QPalette::PlaceholderText);
    constexpr int roomForName = 230;
    ui_->signedAs->ensurePolished();
    ui_->signedAs->setText(
        ui_->signedAs->fontMetrics().elidedText(GameTexts::playerName(result_), Qt::ElideRight, roomForName));
    ui_->nameRow->setVisible(place() && editingName_);
    ui_->signature->setVisible(place() && !editingName_);
    refit();
}

void ResultCard::arrange(Fit fit)
{
    const bool roomy = fit == Fit::Roomy;
    ui_->panel->setFixedWidth(roomy ? 430 : 620);
    ui_->sections->setSpacing(roomy ? 12 : 5);
    ui_->buttonRows->setDirection(roomy ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
    showDetails(roomy ? 4 : 8);
}

QString ResultCard::rankText() const
{
    if (result_.id.isEmpty())
        return tr("The computer played. Nothing is recorded.");
    if (!result_.ranked)
        return tr("Unranked");
    if (!place() || result_.table.ranking() == Ranking::Wins)
        return GameTexts::best(context_.archive.highScores(), result_.table);
    return place() == 1 ? tr("New record! Rank 1") : tr("Rank %1").arg(*place());
}

QString ResultCard::clearsText() const
{
    const Tally& tally = match_.game().tally();
    QStringList counts;
    const auto add = [&](const QString& name, int count) {
        // Hard spaces, so that a line breaks only between counts.
        if (count > 0)
            counts.append(QStringLiteral("%1 ×%2").arg(name).arg(count).replace(' ', QChar::Nbsp));
    };
    for (const Spin spin : {Spin::None, Spin::Full, Spin::Mini}) {
        for (int rows = spin == Spin::None ? 1 : 0; rows <= 4; ++rows)
            add(PlayTexts::clear(rows, spin), tally.clears[indexOf(spin)][rows]);
    }
    if (match_.info().rules->scoring == Rules::Scoring::Guideline) {
        add(PlayTexts::callout({.backToBack = true}).front(), tally.backToBacks);
        add(PlayTexts::callout({.perfect = true}).front(), tally.perfectClears);
    }
    return counts.join("    ");
}

void ResultCard::showDetails(int columns)
{
    const Tally& tally = match_.game().tally();
    QList<std::pair<QString, QString>> details{
        {tr("Lines"), numberText(tally.lines)},
        {tr("Time"), timeText(match_.now())},
        {tr("Pieces"), numberText(tally.pieces)},
        {tr("Pieces/s"), perSecondText(tally.pieces, match_.now())},
    };
    if (match_.info().rules->scoring == Rules::Scoring::Guideline) {
        details.append({
            {tr("Keys/piece"), rateText(tally.keys, tally.pieces)},
            {tr("Finesse faults"), numberText(tally.finesseFaults)},
            {tr("Best combo"), numberText(tally.longestCombo)},
            {tr("Attack"), numberText(tally.attack)},
        });
    }

    while (const std::unique_ptr<QLayoutItem> item{ui_->details->takeAt(0)})
        delete item->widget();
    for (int column = 0; column < ui_->details->columnCount(); ++column)
        ui_->details->setColumnStretch(column, 0);
    for (int i = 0; i < details.size(); ++i) {
        const auto add = [&](const QString& text, const char* role, int row) {
            auto* label = new QLabel(text, ui_->panel);
            label->setProperty("role", role);
            label->setContentsMargins(0, row == 0 ? 4 : 0, 0, 0);
            ui_->details->addWidget(label, i / columns * 2 + row, i % columns, Qt::AlignCenter);
            label->show();
        };
        add(details[i].second, "heading", 0);
        add(details[i].first, "dim", 1);
        ui_->details->setColumnStretch(i % columns, 1);
    }
}

void ResultCard::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Escape && editingName_ && context_.preferences.options().name)
        setEditingName(false);
    else
        Card::keyPressEvent(event);
}

void ResultCard::setEditingName(bool editing)
{
    ui_->playAgain->setFocus(); // Or hiding the focused row would pass the keyboard on to the page.
    editingName_ = editing;
    ui_->name->setText(result_.name);
    showRecord();
    enter();
}

void ResultCard::saveName()
{
    result_.name = ui_->name->text().trimmed();
    context_.archive.rename(result_.id, result_.name);
    context_.preferences.set(&Options::name, result_.name);
    setEditingName(false);
}

} // namespace fangkuai
