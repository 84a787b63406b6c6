#include "window/viewer/TempoPanel.h"

#include "game/core/Notation.h"
#include "ui_TempoPanel.h"
#include "window/text/LearnTexts.h"
#include "window/text/Numbers.h"

namespace fangkuai {
namespace {

using coach::Tempo;

QString pieceText(const Tempo::Span& span)
{
    return QStringLiteral("%1 (%2)").arg(numberText(span.number), QChar::fromLatin1(letterOf(span.piece.type)));
}

QString keysWithDropText(std::vector<KeyUse> keys)
{
    keys.push_back({Action::Drop});
    return LearnTexts::keys(keys);
}

} // namespace

TempoPanel::TempoPanel(QWidget* parent) : Localized(parent), ui_(std::make_unique<Ui::TempoPanel>())
{
    ui_->setupUi(this);
    topics_.addButton(ui_->splits, static_cast<int>(Topic::Splits));
    topics_.addButton(ui_->hesitations, static_cast<int>(Topic::Hesitations));
    topics_.addButton(ui_->finesse, static_cast<int>(Topic::Finesse));
    connect(&topics_, &QButtonGroup::idClicked, this, [this] {
        ui_->moments->clear();
        present();
    });
    connect(ui_->moments, &MomentList::choiceChanged, this, [this] {
        showKeys();
        emit choiceChanged();
    });
}

TempoPanel::~TempoPanel() = default;

void TempoPanel::setTempo(Tempo tempo, std::optional<ReferenceRace> reference)
{
    ui_->moments->clear();
    tempo_ = std::move(tempo);
    reference_ = std::move(reference);
    present();
}

MomentList& TempoPanel::list() const
{
    return *ui_->moments;
}

const Tempo::Span* TempoPanel::chosen() const
{
    // Every row has the number of a piece for its key.
    const int number = ui_->moments->chosenKey().value_or(0);
    return number >= 1 && number <= std::ssize(tempo_.spans) ? &tempo_.spans[number - 1] : nullptr;
}

void TempoPanel::retranslate()
{
    ui_->retranslateUi(this);
    present();
}

void TempoPanel::present()
{
    switch (topic()) {
    case Topic::Splits:
        listSplits();
        break;
    case Topic::Hesitations:
        listHesitations();
        break;
    case Topic::Finesse:
        listFaults();
        break;
    }
    ui_->moments->setHidden(ui_->moments->topLevelItemCount() == 0);
    showKeys();
}

void TempoPanel::listSplits()
{
    QStringList headings{tr("Lines"), tr("Seconds")};
    if (reference_)
        headings << (reference_->isRunnerUp ? tr("Next best") : tr("Best")) << tr("Overall");
    ui_->moments->setColumns(headings, 0);

    QList<MomentList::Row> rows;
    for (const Tempo::Split& split : tempo_.splits) {
        const qsizetype index = rows.size();
        QStringList texts{QStringLiteral("%1–%2").arg(split.first).arg(split.last), secondsText(split.time())};
        if (reference_ && index < reference_->ends.size())
            texts << secondsText(reference_->timeOf(index)) << leadText(split.end - reference_->ends[index]);
        rows.append({split.firstPiece, texts});
    }
    ui_->moments->setRows(rows);

    if (rows.isEmpty())
        ui_->gist->setText(tr("This game ended before its first split."));
    else if (!reference_)
        ui_->gist->setText(tr("There is no other finished game to compare with yet."));
    else if (reference_->isRunnerUp)
        ui_->gist->setText(tr("This is your best game. Here it is beside the next best."));
    else
        ui_->gist->setText(tr("Beside your best game. A minus means that you were ahead."));
}

void TempoPanel::listHesitations()
{
    ui_->moments->setColumns({tr("Piece"), tr("At"), tr("Seconds")}, 0);
    QList<MomentList::Row> rows;
    for (const Tempo::Span& span : tempo_.hesitations)
        rows.append({span.number, {pieceText(span), timeText(span.begin), secondsText(span.time())}});
    ui_->moments->setRows(rows);
    const QString usual = secondsText(tempo_.usual);
    ui_->gist->setText(rows.isEmpty() ? tr("A piece usually took %1 s, and none took much longer.").arg(usual)
                                      : tr("A piece usually took %1 s. Hesitating cost you %2 s in all.")
                                            .arg(usual, secondsText(tempo_.hesitated)));
}

void TempoPanel::listFaults()
{
    ui_->moments->setColumns({tr("Piece"), tr("At"), tr("Extra keys")}, 0);
    QList<MomentList::Row> rows;
    for (const Tempo::FinesseFault& fault : tempo_.faults) {
        rows.append({fault.span.number,
                     {pieceText(fault.span), timeText(fault.span.begin), '+' + numberText(fault.extraKeys)}});
    }
    ui_->moments->setRows(rows);

    QString gist = rows.isEmpty()
        ? tr("No piece took more keys than it needed.")
        : tr("%1 of %n piece(s) took more keys than needed.", nullptr, static_cast<int>(tempo_.spans.size()))
              .arg(numberText(tempo_.faultCount));
    if (tempo_.faultCount > rows.size())
        gist += ' ' + tr("These are the first %1.").arg(numberText(rows.size()));
    ui_->gist->setText(gist);
}

void TempoPanel::showKeys()
{
    const auto fault = std::ranges::find(tempo_.faults, ui_->moments->chosenKey().value_or(0),
                                         [](const Tempo::FinesseFault& each) { return each.span.number; });
    const bool showsKeys = topic() == Topic::Finesse && fault != tempo_.faults.end();
    ui_->keys->setVisible(showsKeys);
    if (!showsKeys)
        return;
    ui_->enough->setText(keysWithDropText(fault->enough));
    ui_->pressed->setText(fault->pressed.size() < Tempo::mostKeys ? keysWithDropText(fault->pressed)
                                                                  : LearnTexts::keys(fault->pressed) + u'…');
}

} // namespace fangkuai

#include "moc_TempoPanel.cpp"
