#include "window/board/BoardAccessible.h"

#include "window/board/BoardWidget.h"
#include "window/board/Readouts.h"

#include <QAccessibleWidget>

namespace fangkuai {
namespace {

QList<Readout> readoutsOn(const BoardWidget& board, const Scene& scene)
{
    const qreal ratio = board.devicePixelRatio();
    return readoutsOf(scene, BoardLayout::of(board.size() * ratio, scene.shape, ratio));
}

/// Presents one readout to screen readers. It caches nothing, so it can only tell what the board shows now.
class AccessibleReadout final : public QAccessibleInterface {
public:
    AccessibleReadout(BoardWidget& board, int index) : board_(board), index_(index) {}

    [[nodiscard]] bool isValid() const override { return true; }
    [[nodiscard]] QObject* object() const override { return nullptr; }
    [[nodiscard]] QWindow* window() const override { return parent()->window(); }
    [[nodiscard]] QAccessible::Role role() const override { return QAccessible::StaticText; }

    [[nodiscard]] QAccessibleInterface* parent() const override
    {
        return QAccessible::queryAccessibleInterface(&board_);
    }
    [[nodiscard]] int childCount() const override { return 0; }
    [[nodiscard]] QAccessibleInterface* child(int /*index*/) const override { return nullptr; }
    [[nodiscard]] QAccessibleInterface* childAt(int /*x*/, int /*y*/) const override { return nullptr; }
    [[nodiscard]] int indexOfChild(const QAccessibleInterface* /*child*/) const override { return -1; }

    [[nodiscard]] QString text(QAccessible::Text kind) const override
    {
        return kind == QAccessible::Name ? readout().words : QString();
    }
    void setText(QAccessible::Text /*kind*/, const QString& /*text*/) override {}

    [[nodiscard]] QRect rect() const override
    {
        const QRect area = readout().area;
        const qreal scale = board_.devicePixelRatio();
        return {board_.mapToGlobal(area.topLeft() / scale), area.size() / scale};
    }

    [[nodiscard]] QAccessible::State state() const override
    {
        QAccessible::State state;
        state.readOnly = true;
        state.invisible = !board_.isVisible() || readout().words.isEmpty();
        return state;
    }

private:
    /// Returns an empty readout if a screen reader still refers to one that is gone.
    [[nodiscard]] Readout readout() const { return readoutsOn(board_, board_.scene()).value(index_); }

    BoardWidget& board_;
    int index_;
};

class AccessibleBoard final : public QAccessibleWidget {
public:
    explicit AccessibleBoard(BoardWidget& board) : QAccessibleWidget(&board, QAccessible::Grouping), board_(board) {}

    ~AccessibleBoard() override
    {
        for (const QAccessible::Id id : std::as_const(children_))
            QAccessible::deleteAccessibleInterface(id);
    }

    [[nodiscard]] int childCount() const override
    {
        return static_cast<int>(readoutsOn(board_, board_.scene()).size());
    }

    [[nodiscard]] QAccessibleInterface* child(int index) const override
    {
        if (index < 0 || index >= childCount())
            return nullptr;
        // Qt's accessibility cache owns the children.
        for (auto next = static_cast<int>(children_.size()); next <= index; ++next)
            children_.append(QAccessible::registerAccessibleInterface(new AccessibleReadout(board_, next)));
        return QAccessible::accessibleInterface(children_[index]);
    }

    [[nodiscard]] int indexOfChild(const QAccessibleInterface* wanted) const override
    {
        const auto found = std::ranges::find(std::as_const(children_), wanted, QAccessible::accessibleInterface);
        const auto index = static_cast<int>(found - children_.cbegin());
        return found != children_.cend() && index < childCount() ? index : -1;
    }

private:
    BoardWidget& board_;
    mutable QList<QAccessible::Id> children_;
};

QAccessibleInterface* accessibleFor(const QString& /*className*/, QObject* object)
{
    auto* board = qobject_cast<BoardWidget*>(object);
    return board != nullptr ? new AccessibleBoard(*board) : nullptr;
}

} // namespace

void installBoardAccessibility()
{
    QAccessible::installFactory(accessibleFor); // Qt ignores a factory that is already installed.
}

void announceChangedReadouts(BoardWidget& board, const Scene& before)
{
    // Screen readers cache names, and would go on announcing a piece that is now concealed.
    for (const int index : changedReadouts(readoutsOn(board, before), readoutsOn(board, board.scene()))) {
        QAccessibleEvent event(QAccessible::queryAccessibleInterface(&board)->child(index), QAccessible::NameChanged);
        QAccessible::updateAccessibility(&event);
    }
}

} // namespace fangkuai
