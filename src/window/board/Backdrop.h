#pragma once

#include "base/Worker.h"
#include "window/board/Theme.h"
#include "window/board/Vista.h"

#include <QImage>
#include <QWidget>

namespace fangkuai {

/// Shows the landscape behind all of its descendants. The picture is rendered in the background once for each size,
/// theme and vista. The previous picture is shown meanwhile, so painting never waits.
class Backdrop : public QWidget {
    Q_OBJECT

public:
    explicit Backdrop(QWidget* parent = nullptr);

    /// Returns the nearest Backdrop among the ancestors of \a widget, or null.
    static Backdrop* behind(const QWidget& widget);

    void setTheme(const Theme& theme);
    void setVista(Vista vista);

    /// Whether it shows the picture for its present size, theme and vista.
    [[nodiscard]] bool isSettled() const { return shown_ == wanted(); }
    /// Paints what lies behind \a region of an opaque \a descendant. Both \a painter and \a region are in its device
    /// pixels.
    void paintBehind(const QWidget& descendant, QPainter& painter, const QRegion& region);

signals:
    /// Emitted when the picture has changed, so that descendants which copy from it can repaint.
    void changed();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    /// Holds all that a picture depends on. The default key stands for a plain background.
    struct PictureKey {
        Theme::Scenery scenery = Theme::Scenery::None;
        Vista vista{};
        QSize size;

        friend bool operator==(const PictureKey&, const PictureKey&) = default;
    };

    [[nodiscard]] PictureKey wanted() const;
    void requestPicture();
    void showPicture(const PictureKey& key, const QImage& picture);

    Theme theme_ = Theme::dark();
    Vista vista_ = 1;
    PictureKey shown_;
    QImage picture_;
    bool painting_ = false;
    Worker worker_{Worker::Kind::Computing};
};

} // namespace fangkuai
