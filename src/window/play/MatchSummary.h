#pragma once

#include "game/core/Match.h"
#include "window/kit/Localized.h"

#include <QWidget>

class QLabel;

namespace fangkuai {

class Comparison;
class ProgressStore;
class Session;

/// The part of a result that only a match has: both sides compared, their running tally, and news of the other
/// computer.
class MatchSummary : public Localized<QWidget> {
    Q_OBJECT

public:
    /// \a match must outlive it.
    MatchSummary(Session& session, const ProgressStore& progressStore, const Match& match, QWidget* parent = nullptr);

    /// For the button that plays on.
    [[nodiscard]] QString rematchText() const;

signals:
    void changed();

protected:
    void retranslate() override;

private:
    [[nodiscard]] QString newsText() const;

    Session& session_;
    const ProgressStore& progressStore_;
    const Match& match_;
    Comparison* comparison_;
    QLabel* news_;
};

} // namespace fangkuai
