#pragma once

#include "window/kit/Localized.h"

#include <QWidget>

class QComboBox;

namespace fangkuai {

class BoardWidget;
class IconButton;
class Preferences;
class Session;

/// The pause, sound and home buttons, in the area that a board reserves for them. While the player watches the
/// computer, a box above them sets its speed.
class BoardButtons : public Localized<QWidget> {
    Q_OBJECT

public:
    BoardButtons(Session& session, Preferences& preferences, BoardWidget& board);

signals:
    void pauseChosen();
    void homeChosen();

protected:
    void retranslate() override;

private:
    void addWatchSpeed();
    void showSound();
    void place();

    Session& session_;
    Preferences& preferences_;
    BoardWidget& board_;
    IconButton* pause_;
    IconButton* sound_;
    IconButton* home_;
    QComboBox* watchSpeed_ = nullptr;
};

} // namespace fangkuai
