#include "window/pages/ResultCard.h"

#include "session/Session.h"
#include "storage/Preferences.h"
#include "ui_ResultCard.h"
#include "wording/GameTexts.h"
#include "wording/Numbers.h"
#include "wording/PlayTexts.h"

namespace fangkuai {

ResultCard::ResultCard(const Context& context, Result result, QWidget* parent)
    : Card(parent),
      context_(context),
      ui_(std::make_unique<Ui::ResultCard>()),
      result_(std::move(result)),
      match_(context.session.engine().match()),
      place_(context.archive.highScores().placeOf(result_.id))
{
    ui_->setupUi(this);
    adoptPanel(ui_->panel);
    offer(ui_->playAgain, Request::Restart);
    offer(ui_->mainMenu, Request::MainMenu);
    offer(ui_->watch, Request::WatchReplay);
    offer(ui_->review, Request::Review);
    offer(ui_->highScores, Request::HighScores);

    ui_->rank->setForegroundRole(place_ ? QPalette::Link : QPalette::PlaceholderText);
    ui_->nameRow->setVisible(takesName());
    ui_->name->setText(result_.name);
    connect(ui_->name, &QLineEdit::editingFinished, this, &ResultCard::saveName);
    ResultCard::retranslate();
}

ResultCard::~ResultCard() = default;

void ResultCard::enter()
{
    // A racer's next key is Restart, which must not replace the name.
    const bool isRacing = match_.info().timed && !result_.name.isEmpty();
    // The tab reason selects the last name, so that typing replaces it.
    if (takesName() && !isRacing && !ui_->name->isModified())
        ui_->name->setFocus(Qt::TabFocusReason);
    else
        ui_->playAgain->setFocus();
}

bool ResultCard::takesName() const
{
    return place_.has_value();
}

void ResultCard::retranslate()
{
    ui_->retranslateUi(this);
    ui_->outcome->setText(GameTexts::name(match_.setup().kind) + " · " + GameTexts::outcome(match_));
    ui_->headline->setText(GameTexts::headline(match_));
    ui_->rank->setText(rankText());
    ui_->clears->setText(clearsText());
    ui_->clears->setHidden(ui_->clears->text().isEmpty());
    showDetails();
}

QString ResultCard::rankText() const
{
    if (result_.id.isEmpty())
        return tr("The computer played. Nothing is recorded.");
    if (!result_.ranked)
        return tr("Unranked");
    if (!place_ || result_.table.ranking() == Ranking::Wins)
        return GameTexts::best(context_.archive.highScores(), result_.table);
    return *place_ == 1 ? tr("New record! Rank 1") : tr("Rank %1").arg(*place_);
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

void ResultCard::showDetails()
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
    constexpr int columns = 4;
    for (int i = 0; i < details.size(); ++i) {
        const auto add = [&](const QString& text, const char* role, int row) {
            auto* label = new QLabel(text, ui_->panel);
            label->setProperty("role", role);
            label->setContentsMargins(0, row == 0 ? 4 : 0, 0, 0);
            ui_->details->addWidget(label, i / columns * 2 + row, i % columns, Qt::AlignCenter);
        };
        add(details[i].second, "heading", 0);
        add(details[i].first, "dim", 1);
        ui_->details->setColumnStretch(i % columns, 1);
    }
}

void ResultCard::hideEvent(QHideEvent* event)
{
    saveName();
    Card::hideEvent(event);
}

void ResultCard::saveName()
{
    const QString name = ui_->name->text().trimmed();
    if (!takesName() || name == result_.name)
        return;
    result_.name = name;
    context_.archive.highScores().rename(result_.id, name);
    context_.preferences.set(&Options::lastName, name);
}

} // namespace fangkuai
