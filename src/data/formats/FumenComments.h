#pragma once

#include "data/formats/FumenPage.h"

namespace fangkuai {

/// Tracks the comment that a page passes on to later pages with none of their own. It is either plain text or a quiz,
/// whose queue is used up as pieces lock.
class FumenComments {
public:
    /// Takes a page's own comment, which ends any quiz and may start a new one.
    void set(const QString& comment);
    /// Takes \a piece out of the quiz, if there is one. Call it after each page that locks.
    void advance(std::optional<PieceType> piece);
    [[nodiscard]] QString passedOn() const;

private:
    /// The current comment. A quiz is kept without its white space.
    QString text_;
};

/// Returns the comment that states \a quiz, such as `#Q=[T](I)OSZ`, or an empty string if it has no piece.
QString commentOf(const FumenQuiz& quiz);

} // namespace fangkuai
