#pragma once

#include "play/achievements/Achievements.h"
#include "window/kit/Localized.h"

#include <QWidget>

class QLabel;

namespace fangkuai {

class Emblem;

/// Tells in one line what a game has brought: new seals, a new style of block, or else the seal that has come nearer.
class SealNews : public Localized<QWidget> {
    Q_OBJECT

public:
    SealNews(Achievements::News news, QWidget* parent);

    /// Animates the new seals being stamped one after another, the first after \a delay.
    void stamp(std::chrono::milliseconds delay);
    void setSealSize(int pixels);
    [[nodiscard]] bool hasNews() const { return !words().isEmpty(); }

protected:
    void retranslate() override;

private:
    [[nodiscard]] QString words() const;

    Achievements::News news_;
    QList<Emblem*> emblems_;
    QLabel* words_;
};

} // namespace fangkuai
