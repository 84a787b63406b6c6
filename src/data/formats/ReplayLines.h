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
    /// By a line end, which a cut may have taken.
    bool terminated = false;

    [[nodiscard]] std::string_view key() const { return tokens.front(); }
    [[nodiscard]] Tokens values() const { return Tokens(tokens).subspan(1); }
};

/// Goes through the lines of a replay that are not blank.
class ReplayLines {
    Q_DECLARE_TR_FUNCTIONS(ReplayLines)

public:
    explicit ReplayLines(const QByteArray& bytes) : text_(cleanText(bytes)), rest_(text_.constData(), text_.size()) {}

    /// Returns false at the end.
    bool next();
    [[nodiscard]] const TokenizedLine& line() const { return line_; }
    /// What follows that line.
    [[nodiscard]] std::string_view rest() const { return rest_; }
    [[nodiscard]] bool isAtLast() const { return rest_.find_first_not_of(" \t\n") == std::string_view::npos; }

    static Failure unexpected(const TokenizedLine& line);

private:
    QByteArray text_;
    std::string_view rest_;
    TokenizedLine line_;
};

} // namespace fangkuai
