#include "data/formats/FumenComments.h"

#include "base/Text.h"
#include "game/core/Notation.h"

#include <utility>

namespace fangkuai {
namespace {

constexpr QStringView quizMark = u"#Q=";
/// How a comment begins when its quiz is used up and more text follows.
constexpr QStringView spentQuiz = u"#Q=[]();";

std::optional<PieceType> pieceOfEitherCase(QChar letter)
{
    return letter.unicode() < 128 ? pieceTypeOf(letter.toUpper().toLatin1()) : std::nullopt;
}

/// Views the parts of `#Q=[held](current)rest`, which has no white space. The first two are one letter or empty.
struct QuizParts {
    QStringView held;
    QStringView current;
    QStringView rest;

    static std::optional<QuizParts> of(QStringView text)
    {
        const auto skip = [&text](QStringView expected) {
            const bool found = text.startsWith(expected);
            text = text.mid(expected.size());
            return found;
        };
        const auto letter = [&text] {
            const QStringView taken = text.left(!text.isEmpty() && pieceOfEitherCase(text.front()) ? 1 : 0);
            text = text.mid(taken.size());
            return taken;
        };
        if (!skip(quizMark) || !skip(u"["))
            return std::nullopt;
        const QStringView held = letter();
        if (!skip(u"]("))
            return std::nullopt;
        const QStringView current = letter();
        return skip(u")") ? std::optional(QuizParts{held, current, text}) : std::nullopt;
    }

    [[nodiscard]] QString text() const { return QStringLiteral("#Q=[%1](%2)%3").arg(held, current, rest); }

    /// Takes the next letter from the queue, if there is one.
    QStringView draw()
    {
        const QStringView drawn = rest.left(rest.startsWith(u';') ? 0 : 1);
        rest = rest.mid(drawn.size());
        return drawn;
    }

    /// Plays \a type, holding if need be. Returns false if it is not available, or if the next letter is no piece.
    bool play(PieceType type)
    {
        const QChar letter = QLatin1Char(letterOf(type));
        if (current.startsWith(letter)) {
            // The hold stays as it is.
        } else if (held.startsWith(letter)) {
            held = current;
        } else if (rest.startsWith(letter) && (held.isEmpty() || current.isEmpty())) {
            held = held.isEmpty() ? current : held;
            draw();
        } else {
            return false;
        }
        current = draw();
        return current.isEmpty() || pieceOfEitherCase(current.front());
    }
};

QStringView afterSpentQuiz(QStringView text)
{
    return text.startsWith(spentQuiz) ? text.sliced(spentQuiz.size()) : text;
}

/// Brings the next piece of a quiz into play if none is. If none is left, it returns the text that follows the quiz.
QString normalized(const QString& state)
{
    const QStringView text = afterSpentQuiz(state);
    std::optional<QuizParts> quiz = QuizParts::of(text);
    if (!quiz || !quiz->current.isEmpty())
        return text.size() == state.size() ? state : text.toString(); // Pages share a string that has not changed.
    quiz->current = quiz->held.isEmpty() ? quiz->draw() : std::exchange(quiz->held, {});
    return quiz->current.isEmpty() ? quiz->rest.mid(1).toString() : quiz->text();
}

/// Returns \a comment without white space if it is a quiz, and otherwise unchanged.
QString quizStateOf(const QString& comment)
{
    if (!comment.startsWith(quizMark))
        return comment;
    QString state = comment;
    state.removeIf([](QChar each) { return each.isSpace(); });
    return QuizParts::of(state) ? state : comment;
}

} // namespace

void FumenComments::set(const QString& comment)
{
    text_ = quizStateOf(comment);
}

void FumenComments::advance(std::optional<PieceType> piece)
{
    std::optional<QuizParts> quiz = QuizParts::of(afterSpentQuiz(text_));
    if (!quiz || (quiz->held.isEmpty() && quiz->current.isEmpty() && quiz->rest.isEmpty()))
        return;
    text_ = piece && quiz->play(*piece) ? quiz->text() : normalized(text_);
}

QString FumenComments::passedOn() const
{
    return normalized(text_);
}

std::optional<FumenQuiz> FumenPage::quiz() const
{
    const QString state = quizStateOf(comment);
    const std::optional<QuizParts> parts = QuizParts::of(afterSpentQuiz(state));
    if (!parts)
        return std::nullopt;

    FumenQuiz quiz;
    if (!parts->held.isEmpty())
        quiz.held = pieceOfEitherCase(parts->held.front());
    const QString coming = parts->current.toString().append(parts->rest);
    for (const QChar letter : coming) {
        const std::optional<PieceType> type = pieceOfEitherCase(letter);
        if (!type)
            break;
        quiz.queue.push_back(*type);
    }
    return quiz != FumenQuiz() ? std::optional(quiz) : std::nullopt;
}

QString commentOf(const FumenQuiz& quiz)
{
    if (quiz == FumenQuiz())
        return {};
    const QString held = quiz.held ? QString(QLatin1Char(letterOf(*quiz.held))) : QString();
    const QString queue = toQString(lettersOf(quiz.queue));
    return QuizParts{held, QStringView(queue).left(1), QStringView(queue).mid(1)}.text();
}

} // namespace fangkuai
