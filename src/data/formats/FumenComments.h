#pragma once

#include "data/formats/FumenPage.h"

namespace fangkuai {

/// What a page passes on to those with no comment of their own: plain text, or a quiz that locked pieces use up.
class FumenComments {
public:
    /// A page's own comment ends any quiz, and may start one.
    void set(const QString& comment);
    /// After a page that locks.
    void advance(std::optional<PieceType> piece);
    [[nodiscard]] QString passedOn() const;

private:
    /// A quiz is kept without its white space.
    QString text_;
};

/// Such as `#Q=[T](I)OSZ`; empty if \a quiz has no piece.
QString commentOf(const FumenQuiz& quiz);

} // namespace fangkuai
