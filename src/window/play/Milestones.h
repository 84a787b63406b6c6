#pragma once

#include <QObject>

namespace fangkuai {

class Archive;
class BoardWidget;
class Session;

/// Makes an event on the board of a new grade, of passing the record, and of a medal that the player does not have yet.
class Milestones : public QObject {
    Q_OBJECT

public:
    Milestones(const Session& session, const Archive& archive, BoardWidget& board, QObject* parent);

private:
    void followScore();

    const Session& session_;
    const Archive& archive_;
    BoardWidget& board_;
    /// As Result::figure() gives it.
    qint64 figure_ = 0;
};

} // namespace fangkuai
