#pragma once

#include "window/kit/Context.h"

#include <QObject>

namespace fangkuai {

class BoardWidget;

/// Makes an event on the board of passing the record, or the score of a medal that the player does not have yet.
class Milestones : public QObject {
    Q_OBJECT

public:
    Milestones(const Context& context, BoardWidget& board, QObject* parent);

private:
    void followScore();

    Context context_;
    BoardWidget& board_;
    qint64 score_ = 0;
};

} // namespace fangkuai
