#pragma once

#include "window/kit/Context.h"

#include <QObject>

namespace fangkuai {

class BoardWidget;

/// Makes an event on the board of a new grade, of passing the record, and of a medal that the player does not have yet.
class Milestones : public QObject {
    Q_OBJECT

public:
    Milestones(const Context& context, BoardWidget& board, QObject* parent);

private:
    void followScore();

    Context context_;
    BoardWidget& board_;
    /// As Result::figure() gives it.
    qint64 figure_ = 0;
};

} // namespace fangkuai
