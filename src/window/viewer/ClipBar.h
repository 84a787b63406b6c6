#pragma once

#include "window/kit/Localized.h"
#include "window/viewer/Stretch.h"

#include <QWidget>

namespace fangkuai {

namespace Ui {
class ClipBar;
}

/// `ClipBar` is the row of the viewer in which the player chooses what a clip shows. It is hidden until it is opened.
class ClipBar : public Localized<QWidget> {
    Q_OBJECT

public:
    explicit ClipBar(QWidget* parent = nullptr);
    ~ClipBar() override;

    /// Opens the bar on this \a stretch, or closes it if there is none.
    void setStretch(const std::optional<Stretch>& stretch);
    [[nodiscard]] const std::optional<Stretch>& stretch() const { return stretch_; }
    /// While the board shows a line of the coach's, the bar offers that in place of the stretch.
    void setOffersLine(bool offersLine);

signals:
    /// The player wants the stretch to start or to end at the moment that is shown.
    void startRequested();
    void endRequested();
    void saveRequested();

protected:
    void retranslate() override;

private:
    void refresh();

    std::unique_ptr<Ui::ClipBar> ui_;
    std::optional<Stretch> stretch_;
    bool offersLine_ = false;
};

} // namespace fangkuai
