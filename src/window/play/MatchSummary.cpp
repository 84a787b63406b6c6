#include "window/play/MatchSummary.h"

#include "data/storage/Profiles.h"
#include "platform/input/KeyLabels.h"
#include "play/session/RemotePlayer.h"
#include "play/session/Session.h"
#include "window/kit/Comparison.h"
#include "window/kit/Zoom.h"
#include "window/text/GameTexts.h"
#include "window/text/MatchTexts.h"
#include "window/text/NetworkTexts.h"

#include <QLabel>
#include <QVBoxLayout>

namespace fangkuai {

MatchSummary::MatchSummary(Session& session, Profiles& profiles, const Match& match, QWidget* parent)
    : Localized(parent),
      session_(session),
      profiles_(profiles),
      match_(match),
      comparison_(new Comparison(this)),
      tally_(new QLabel(this)),
      remoteStatus_(new QLabel(this))
{
    auto* rows = new QVBoxLayout(this);
    setGaps(*rows, 4, {8, 0, 8, 4});
    rows->addWidget(comparison_);
    for (QLabel* label : {tally_, remoteStatus_}) {
        rows->addWidget(label);
        label->setTextFormat(Qt::PlainText);
        label->setAlignment(Qt::AlignCenter);
        label->setWordWrap(true);
    }
    remoteStatus_->setForegroundRole(QPalette::Link);
    connect(&profiles, &Profiles::rivalriesChanged, this, &MatchSummary::retranslate);
    connect(&session, &Session::remoteChanged, this, &MatchSummary::retranslate);
    MatchSummary::retranslate();
}

void MatchSummary::retranslate()
{
    const Rivalries rivalries = profiles_.rivalriesOf(match_.seating());
    comparison_->compare(match_, Comparison::Span::Match, rivalries);
    tally_->setText(MatchTexts::tally(match_.seating(), rivalries));
    tally_->setHidden(tally_->text().isEmpty() || !comparison_->isHidden());
    remoteStatus_->setText(remoteStatusText());
    remoteStatus_->setHidden(remoteStatus_->text().isEmpty());
    emit changed();
}

void MatchSummary::setDetailed(bool detailed)
{
    comparison_->setVisible(detailed);
    retranslate();
}

QString MatchSummary::rematchText() const
{
    const RemotePlayer* remote = session_.remote();
    if (remote != nullptr && !remote->isConnected())
        return tr("Back to Network");
    const QList<Key> keys = session_.input().bindings().keys({Scheme::Keyboard, Control::Restart});
    return keys.isEmpty() ? tr("Rematch") : tr("Rematch (%1)").arg(KeyLabels().of(keys).front());
}

QString MatchSummary::remoteStatusText() const
{
    const RemotePlayer* remote = session_.remote();
    if (remote == nullptr)
        return {};
    if (remote->error()) {
        const QString cause = NetworkTexts::error(*remote->error());
        return match_.winner() ? cause : tr("%1 The replay is kept.").arg(cause);
    }
    const QString rival = GameTexts::player(match_.seating(), opposite(match_.viewpoint()));
    if (remote->isConnected() && remote->isSilent())
        return tr("The connection to %1 is lost. Waiting for it to come back…").arg(rival);
    if (remote->isRematchWantedHere())
        return tr("Waiting for %1 to agree…").arg(rival);
    return remote->isRematchWantedThere() ? tr("%1 wants a rematch!").arg(rival) : QString();
}

} // namespace fangkuai

#include "moc_MatchSummary.cpp"
