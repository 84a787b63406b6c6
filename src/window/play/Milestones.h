#pragma once

#include <QObject>

namespace fangkuai {

class Archive;
class BoardWidget;
class Session;

/// Shows an effect on the board when the player reaches a new grade, passes their best or a goal beyond it, or earns a
/// new medal.
class Milestones : public QObject {
    Q_OBJECT

public:
    Milestones(const Session& session, const Archive& archive, BoardWidget& board, QObject* parent);

private:
    void followScore();

    const Session& session_;
    const Archive& archive_;
    BoardWidget& board_;
    /// This is the game's Result::figure() at the last change of score.
    qint64 figure_ = 0;
};

} // namespace fangkuai
