#pragma once

#include "base/Text.h"

#include <QCoreApplication>

#include <span>

namespace fangkuai {

using Tokens = std::span<const std::string_view>;

/// One line of a replay, split at its spaces.
struct TokenizedLine {
    int number = 0;
    std::string_view text{};
    std::vector<std::string_view> tokens{};
    /// Whether a line end follows. The last line of a truncated file has none.
    bool terminated = false;

    [[nodiscard]] std::string_view key() const { return tokens.front(); }
    [[nodiscard]] Tokens values() const { return Tokens(tokens).subspan(1); }
};

/// Iterates over the lines of a replay that are not blank.
class ReplayLines {
    Q_DECLARE_TR_FUNCTIONS(ReplayLines)

public:
    explicit ReplayLines(const QByteArray& bytes) : text_(cleanText(bytes)), rest_(text_.constData(), text_.size()) {}

    /// Moves to the next line, or returns false at the end.
    bool next();
    [[nodiscard]] const TokenizedLine& line() const { return line_; }
    /// Returns the text after the current line.
    [[nodiscard]] std::string_view rest() const { return rest_; }
    [[nodiscard]] bool isAtLast() const { return rest_.find_first_not_of(" \t\n") == std::string_view::npos; }

    /// Returns the message for a line that is invalid where it stands.
    static Failure unexpected(const TokenizedLine& line);

private:
    QByteArray text_;
    std::string_view rest_;
    TokenizedLine line_;
};

} // namespace fangkuai
