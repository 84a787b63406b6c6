#pragma once

#include "base/Text.h"

#include <QCoreApplication>

#include <span>

namespace fangkuai {

using Words = std::span<const std::string_view>;

/// Goes through the lines of a replay that are not blank.
class ReplayLines {
    Q_DECLARE_TR_FUNCTIONS(ReplayLines)

public:
    struct Line {
        int number = 0;
        std::string_view text{};
        std::vector<std::string_view> words{};
        /// By a line end, which a cut may have taken.
        bool terminated = false;

        [[nodiscard]] std::string_view key() const { return words.front(); }
        [[nodiscard]] Words values() const { return Words(words).subspan(1); }
    };

    explicit ReplayLines(const QByteArray& bytes) : text_(cleanText(bytes)), rest_(text_.constData(), text_.size()) {}

    /// Returns false at the end.
    bool next();
    [[nodiscard]] const Line& line() const { return line_; }
    /// What follows that line.
    [[nodiscard]] std::string_view rest() const { return rest_; }
    [[nodiscard]] bool isAtLast() const { return rest_.find_first_not_of(" \t\n") == std::string_view::npos; }

    static Failure nonsense(const Line& line);

private:
    QByteArray text_;
    std::string_view rest_;
    Line line_;
};

} // namespace fangkuai
