#pragma once

#include <QWidget>

class QLabel;

namespace fangkuai {

class Appearance;

/// Shows one sentence beside the face of the fisherman, who is the journey's guide. A plain theme leaves the face out.
class FishermansWord : public QWidget {
    Q_OBJECT

public:
    FishermansWord(const Appearance& appearance, QWidget* parent);

    void say(const QString& sentence);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void makeRoomForFace();

    const Appearance& appearance_;
    QLabel* sentence_;
};

} // namespace fangkuai
