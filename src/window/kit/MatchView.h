#pragma once

#include "core/Match.h"
#include "window/kit/Context.h"

#include <QWidget>

#include <functional>

namespace fangkuai {

class BoardWidget;
struct Scene;

/// A board for each seat of a match, live or replayed, in the player's theme.
class MatchView : public QWidget {
    Q_OBJECT

public:
    explicit MatchView(const Context& context, QWidget* parent = nullptr);

    void present(std::span<const Seat> seats, const std::function<Scene(Seat)>& sceneFor);
    void showEffects(const Match& match, const Event& event);
    void clearEffects();

    [[nodiscard]] BoardWidget& board(Seat seat = Seat::First) const { return *boards_[indexOf(seat)]; }

private:
    void applyAppearance();

    Context context_;
    std::array<BoardWidget*, allSeats.size()> boards_{};
};

} // namespace fangkuai
