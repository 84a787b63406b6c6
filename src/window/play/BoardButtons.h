#pragma once

#include "window/kit/Context.h"
#include "window/kit/Localized.h"
#include "window/kit/Request.h"

#include <QWidget>

class QComboBox;

namespace fangkuai {

class BoardWidget;
class IconButton;

/// Pause, sound and home, in the place that a board keeps for them; above them, the speed of a computer that is
/// watched.
class BoardButtons : public Localized<QWidget> {
    Q_OBJECT

public:
    BoardButtons(const Context& context, BoardWidget& board);

signals:
    void requested(fangkuai::Request request);

protected:
    void retranslate() override;

private:
    void addWatchSpeed();
    void showSound();
    void place();

    Context context_;
    BoardWidget& board_;
    IconButton* pause_;
    IconButton* sound_;
    IconButton* home_;
    QComboBox* watchSpeed_ = nullptr;
};

} // namespace fangkuai
