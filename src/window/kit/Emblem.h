#pragma once

#include "game/core/Medals.h"

#include <QVariantAnimation>
#include <QWidget>

namespace fangkuai {

/// Shows a medal or a seal beside a result, or a seal in the album. With neither, it only takes up their space.
class Emblem : public QWidget {
    Q_OBJECT

public:
    explicit Emblem(QWidget* parent = nullptr);

    void setMedal(std::optional<Medal> medal);
    /// A seal that is not \a earned is faint and grey.
    void setSeal(const QString& words, bool earned = true);
    /// Animates the emblem being stamped onto the card after \a delay.
    void stamp(std::chrono::milliseconds delay);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::optional<Medal> medal_;
    QString seal_;
    bool isEarned_ = true;
    /// The value runs from 0, where the emblem is invisible, to 1, where it has landed.
    QVariantAnimation stampAnimation_;
};

} // namespace fangkuai
