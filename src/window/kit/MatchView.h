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

/// Shows a board for each seat of a live or replayed match, with the viewpoint's on the left. Between rounds it also
/// compares the two players.
class MatchView : public QWidget {
    Q_OBJECT

public:
    /// A small rival board sits under the previews of the player's own board, and takes no space from it.
    enum class Rival : std::uint8_t { Equal, Small };

    MatchView(const Appearance& appearance, const Preferences& preferences, QWidget* parent = nullptr);

    void present(const Match& match, const std::function<Scene(Seat)>& sceneFor, Rival size = Rival::Equal);
    /// Shows scenes that come from no match.
    void present(const Scene& own, const std::optional<Scene>& rival, Rival size);
    void showEffects(const Match& match, const Event& event);
    void clearEffects();

    [[nodiscard]] BoardWidget& ownBoard() const { return *boards_.front(); }
    [[nodiscard]] BoardWidget& rivalBoard() const { return *boards_.back(); }

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void applyAppearance();
    void showBoards(const Scene& own, const std::optional<Scene>& rival, Rival size);
    void layOutRival();
    void placeSmallRival();
    void showRound(const Match& match);
    void placeRound();

    const Appearance& appearance_;
    const Preferences& preferences_;
    std::array<BoardWidget*, allSeats.size()> boards_{};
    Rival rivalSize_ = Rival::Equal;
    /// The panel that compares the players between rounds is created when it is first needed.
    QWidget* roundPanel_ = nullptr;
    Comparison* round_ = nullptr;
};

} // namespace fangkuai
