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

/// Lists the mistakes of a game, and tells of the chosen one what was wrong and what would have come of a better move.
class MistakesPanel : public Localized<QWidget> {
    Q_OBJECT

public:
    explicit MistakesPanel(const Appearance& appearance, QWidget* parent = nullptr);
    ~MistakesPanel() override;

    /// The chosen one and its step stay, if it is still among them.
    void setMistakes(const coach::Review& review);
    void chooseCostliest();
    void step(int delta);

    [[nodiscard]] const std::vector<coach::Mistake>& mistakes() const { return mistakes_; }
    [[nodiscard]] MomentList& list() const;
    /// Null if there is none.
    [[nodiscard]] const coach::Mistake* chosen() const;
    /// The step at which the chosen mistake's line stands.
    [[nodiscard]] std::optional<Scene> scene() const;

signals:
    /// What scene() gives.
    void sceneChanged();

protected:
    void retranslate() override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void listMistakes();
    void explain();
    [[nodiscard]] QPixmap swatchOf(Tile tile) const;
    [[nodiscard]] static QString costOf(const coach::Mistake& mistake);

    const Appearance& appearance_;
    std::unique_ptr<Ui::MistakesPanel> ui_;
    std::vector<coach::Mistake> mistakes_;
    /// How many the review found, which can be more than it lists.
    int found_ = 0;
};

} // namespace fangkuai
