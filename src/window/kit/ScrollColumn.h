#pragma once

#include <QScrollArea>

namespace fangkuai {

/// Scrolls a column of controls vertically when the screen is too low for it.
///
/// It resizes the column itself, because with wrapped text QScrollArea's own resizing leaves the column squeezed or
/// under the scroll bar.
class ScrollColumn : public QScrollArea {
    Q_OBJECT

public:
    enum class End : std::uint8_t { Top, Bottom };

    explicit ScrollColumn(QWidget* parent = nullptr);

    /// Scrolls to \a end, and stays there as the column grows.
    void keepTo(End end);

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

    void fitColumn();

private:
    End end_ = End::Top;
};

} // namespace fangkuai
