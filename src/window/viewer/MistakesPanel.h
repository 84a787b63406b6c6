#pragma once

#include "ai/coach/Review.h"
#include "window/board/Scene.h"
#include "window/kit/Localized.h"

#include <QWidget>

namespace fangkuai {

namespace Ui {
class MistakesPanel;
}
class Appearance;
class MomentList;

/// `MistakesPanel` lists mistakes of a game, and explains the chosen one and the better move.
class MistakesPanel : public Localized<QWidget> {
    Q_OBJECT

public:
    explicit MistakesPanel(const Appearance& appearance, QWidget* parent = nullptr);
    ~MistakesPanel() override;

    /// Replaces the list. The chosen mistake and its step are kept if it is among the new \a mistakes.
    void setMistakes(std::vector<coach::Mistake> mistakes);
    /// Says how many more mistakes there are than the list has room for, and how many the player has dismissed.
    void setLeftOut(int beyondLimit, int dismissed);
    /// Prefers the mistakes at and after the piece with the number \a fromPiece, if there are any.
    void chooseCostliest(int fromPiece = 0);
    void step(int delta);

    [[nodiscard]] const std::vector<coach::Mistake>& mistakes() const { return mistakes_; }
    [[nodiscard]] MomentList& list() const;
    /// Returns null if no mistake is chosen.
    [[nodiscard]] const coach::Mistake* chosen() const;
    /// Returns the scene of the current step of the chosen mistake's better variation, if a mistake is chosen.
    [[nodiscard]] std::optional<Scene> scene() const;

signals:
    /// The result of scene() may have changed.
    void sceneChanged();
    void dismissalRequested();
    void restorationRequested();

protected:
    void retranslate() override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void listMistakes();
    void showLeftOut();
    void explain();
    [[nodiscard]] QPixmap swatchOf(Tile tile) const;

    const Appearance& appearance_;
    std::unique_ptr<Ui::MistakesPanel> ui_;
    std::vector<coach::Mistake> mistakes_;
    int beyondLimit_ = 0;
    int dismissed_ = 0;
};

} // namespace fangkuai
