#pragma once

#include "ai/coach/Problem.h"
#include "ai/exercises/Opener.h"

#include <memory>

namespace fangkuai::coach {

/// Knows every board on the way through some openers and their mirror images, so that the coach does not blame a
/// player for building one.
class OpenerIndex {
public:
    explicit OpenerIndex(std::span<const exercises::Opener> openers);

    /// Whether the board of \a problem is part of an opener, \a plan adds a piece of that opener, and the pieces in
    /// sight can go on with it.
    [[nodiscard]] bool follows(const Problem& problem, const Plan& plan) const;

private:
    struct Data;

    std::shared_ptr<const Data> data_;
};

} // namespace fangkuai::coach
