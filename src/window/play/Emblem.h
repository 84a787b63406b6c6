#pragma once

#include "game/core/Medals.h"

#include <QVariantAnimation>
#include <QWidget>

namespace fangkuai {

/// A medal or a seal beside a result, or the empty place of one.
class Emblem : public QWidget {
    Q_OBJECT

public:
    explicit Emblem(QWidget* parent = nullptr);

    void setMedal(std::optional<Medal> medal);
    void setSeal(const QString& words);
    /// It comes down onto the card after \a delay.
    void stamp(std::chrono::milliseconds delay);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::optional<Medal> medal_;
    QString seal_;
    /// From 0 to 1, at which it has landed.
    QVariantAnimation descent_;
};

} // namespace fangkuai
