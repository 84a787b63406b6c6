#pragma once

#include "game/core/Match.h"
#include "window/kit/Localized.h"

#include <QWidget>

class QLabel;

namespace fangkuai {

class Comparison;
class Profiles;
class Session;

/// The part of the result card that only a two-player match has. It compares the players, counts their wins, and
/// reports on the remote player.
class MatchSummary : public Localized<QWidget> {
    Q_OBJECT

public:
    /// \a match must outlive the summary.
    MatchSummary(Session& session, Profiles& profiles, const Match& match, QWidget* parent = nullptr);

    /// Returns the label for the result card's Play again button.
    [[nodiscard]] QString rematchText() const;
    /// Without the details, one line about the matches won stands in for the comparison.
    void setDetailed(bool detailed);

signals:
    void changed();

protected:
    void retranslate() override;

private:
    [[nodiscard]] QString remoteStatusText() const;

    Session& session_;
    Profiles& profiles_;
    const Match& match_;
    Comparison* comparison_;
    QLabel* tally_;
    QLabel* remoteStatus_;
};

} // namespace fangkuai
