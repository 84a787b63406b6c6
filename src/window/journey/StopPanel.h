#pragma once

#include "data/journey/Itinerary.h"
#include "window/kit/Localized.h"
#include <QWidget>

class QCheckBox;
class QLabel;
class QPushButton;

namespace fangkuai {

class Appearance;
class FishermansWord;
class Stars;
class StopPicture;

/// Says what the selected stop of the journey asks, and offers to begin it.
class StopPanel : public Localized<QWidget> {
    Q_OBJECT

public:
    StopPanel(const Appearance& appearance, QWidget* parent);

    /// If \a isUnfinished, a game of the stop's stage is waiting to be continued.
    void setStop(const Stop& stop, bool isUnfinished);
    void setTogether(bool together);
    [[nodiscard]] bool isTogether() const;
    /// Returns the controls, the main button first.
    [[nodiscard]] QWidgetList controls() const;
    /// The size is the same for every stop, so that the scroll above never changes its own.
    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] bool hasHeightForWidth() const override { return false; }

signals:
    void beginRequested();
    void easierTryRequested();
    void passByRequested();
    void togetherChanged();

protected:
    void retranslate() override;

private:
    struct Words {
        QString title;
        QString goal;
        QString sentence;
        QString action;
    };

    [[nodiscard]] Words wordsFor(const Stop& stop) const;
    [[nodiscard]] Words wordsForStage(const Stop& stop) const;

    std::optional<Stop> stop_;
    bool isUnfinished_ = false;
    StopPicture* picture_;
    QLabel* title_;
    Stars* stars_;
    QLabel* goal_;
    FishermansWord* word_;
    QPushButton* begin_;
    QCheckBox* together_;
    QPushButton* easier_;
    QPushButton* passBy_;
};

} // namespace fangkuai
