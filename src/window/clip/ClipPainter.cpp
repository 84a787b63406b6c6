#include "window/clip/ClipPainter.h"

#include "window/board/Landscape.h"

#include <QPainter>

#include <algorithm>
#include <utility>

namespace fangkuai {
namespace {

// Both sizes give the usual board cells of 20 pixels, at which its smallest text can still be read on a phone.
constexpr QSize loneBoardSize(450, 490);
constexpr QSize pairedBoardSize(410, 490);
constexpr int marginBesideBoard = 8;

} // namespace

ClipPainter::ClipPainter(const Footage& footage, const Theme& theme) : footage_(footage)
{
    const int count = static_cast<int>(footage.frames.front().size());
    const QSize size = count > 1 ? pairedBoardSize : loneBoardSize;
    const int pitch = size.width() + marginBesideBoard;
    landscape_ = QImage(marginBesideBoard + count * pitch, size.height(), QImage::Format_RGB32);
    {
        QPainter painter(&landscape_);
        paintLandscape(painter, landscape_.rect(), theme, footage.vista);
    }
    picture_ = landscape_;
    repainted_ = picture_.rect();

    for (int index = 0; index < count; ++index) {
        boards_.push_back({.area = QRect({marginBesideBoard + index * pitch, 0}, size), .stale = QRect({}, size)});
        boards_.back().renderer.setTheme(theme);
    }
    takeFrame();
}

void ClipPainter::advance()
{
    ++frame_;
    for (BoardView& board : boards_)
        board.stale += board.effects.advanceTo(now(), board.renderer.layout());
    if (frame_ < footage_.frames.size())
        takeFrame();
}

bool ClipPainter::isAtEnd() const
{
    return now() >= footage_.length()
        && std::ranges::all_of(boards_, [](const BoardView& board) { return board.effects.all().empty(); });
}

void ClipPainter::takeFrame()
{
    for (std::size_t index = 0; index < boards_.size(); ++index)
        boards_[index].take(footage_.frames[frame_][index]);
}

void ClipPainter::BoardView::take(const Footage::Shot& shot)
{
    renderer.setGeometry(area.size(), 1, shot.scene.shape);
    stale += shot.scene.shape == scene.shape ? renderer.difference(scene, shot.scene) : QRect({}, area.size());
    scene = shot.scene;
    for (const Effect& effect : shot.effects) {
        if (effect.showsIn(renderer.theme()))
            stale += effects.add(effect, renderer.layout());
    }
}

QRegion ClipPainter::paint()
{
    QPainter painter(&picture_);
    for (BoardView& board : boards_) {
        const QRegion stale = std::exchange(board.stale, {}) & QRect({}, board.area.size());
        if (stale.isEmpty())
            continue;
        painter.save();
        painter.translate(board.area.topLeft());
        painter.setClipRegion(stale);
        painter.drawImage(QPoint(), landscape_, board.area);
        board.renderer.paint(painter, board.scene, stale);
        board.renderer.paintEffects(painter, board.scene, board.effects, stale);
        painter.restore();
        repainted_ += stale.translated(board.area.topLeft());
    }
    return std::exchange(repainted_, {});
}

} // namespace fangkuai
