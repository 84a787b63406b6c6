#pragma once

#include "core/Match.h"
#include "window/kit/Context.h"

#include <QWidget>

#include <functional>

namespace fangkuai {

class BoardWidget;
struct Scene;

/// A board for each seat of a match, live or replayed, in the player's theme. The viewpoint's is on the left.
class MatchView : public QWidget {
    Q_OBJECT

public:
    enum class Boards : std::uint8_t { All, OwnOnly };

    explicit MatchView(const Context& context, QWidget* parent = nullptr);

    void present(const Match& match, const std::function<Scene(Seat)>& sceneFor, Boards shown = Boards::All);
    void showEffects(const Match& match, const Event& event);
    void clearEffects();

    [[nodiscard]] BoardWidget& ownBoard() const { return *boards_.front(); }
    [[nodiscard]] BoardWidget& rivalBoard() const { return *boards_.back(); }

private:
    void applyAppearance();

    Context context_;
    std::array<BoardWidget*, allSeats.size()> boards_{};
};

} // namespace fangkuai
