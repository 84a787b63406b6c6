#pragma once

#include <QString>

#include <variant>

namespace fangkuai {

/// Says why something could not be done, in words for the player.
struct Failure {
    QString message;
};

template <class T>
using OrFailure = std::variant<T, Failure>;

} // namespace fangkuai
