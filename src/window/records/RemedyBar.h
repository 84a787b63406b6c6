#pragma once

#include "ai/coach/Reason.h"
#include "play/training/Assignment.h"

#include <QWidget>

#include <memory>

namespace fangkuai {

namespace Ui {
class RemedyBar;
}
class Clock;
class ProgressStore;

/// `RemedyBar` leads from a kind of mistake to the player's own positions of that kind, and to the drill against it.
class RemedyBar : public QWidget {
    Q_OBJECT

public:
    RemedyBar(const ProgressStore& progressStore, const Clock& clock, QWidget* parent = nullptr);
    ~RemedyBar() override;

    /// An empty \a reason stands for all kinds.
    void setReason(std::optional<coach::Reason> reason);
    [[nodiscard]] std::optional<coach::Reason> reason() const { return reason_; }
    /// Chooses the positions or, if there are none, the drill.
    void activate();

signals:
    void positionsChosen(std::optional<fangkuai::coach::Reason> reason);
    void drillChosen(const fangkuai::Assignment& drill);

private:
    /// Returns puzzles if there are some for the reason that the player is ready for, and otherwise a lesson.
    [[nodiscard]] Assignment drill() const;
    [[nodiscard]] QString drillText() const;
    void updateButtons();

    const ProgressStore& progressStore_;
    const Clock& clock_;
    std::optional<coach::Reason> reason_;
    std::unique_ptr<Ui::RemedyBar> ui_;
};

} // namespace fangkuai
