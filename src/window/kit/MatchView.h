#pragma once

#include "game/core/Match.h"

#include <QWidget>

#include <functional>

namespace fangkuai {

class Appearance;
class BoardWidget;
class Comparison;
class Preferences;
struct Scene;

/// A board for each seat of a match, live or replayed, in the player's theme. The viewpoint's is on the left.
/// Between rounds it compares the two.
class MatchView : public QWidget {
    Q_OBJECT

public:
    /// A small one stands under the coming pieces of the other, and takes no room from it.
    enum class Rival : std::uint8_t { Equal, Small };

    MatchView(const Appearance& appearance, const Preferences& preferences, QWidget* parent = nullptr);

    void present(const Match& match, const std::function<Scene(Seat)>& sceneFor, Rival size = Rival::Equal);
    void showEffects(const Match& match, const Event& event);
    void clearEffects();

    [[nodiscard]] BoardWidget& ownBoard() const { return *boards_.front(); }
    [[nodiscard]] BoardWidget& rivalBoard() const { return *boards_.back(); }

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void applyAppearance();
    void seatRival();
    void placeSmallRival();
    void showRound(const Match* match);
    void placeRound();

    const Appearance& appearance_;
    const Preferences& preferences_;
    std::array<BoardWidget*, allSeats.size()> boards_{};
    Rival rivalSize_ = Rival::Equal;
    /// Made when it is first needed.
    QWidget* roundPanel_ = nullptr;
    Comparison* round_ = nullptr;
};

} // namespace fangkuai
