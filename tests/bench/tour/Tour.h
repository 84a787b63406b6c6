#pragma once

#include "bench/tour/Controls.h"
#include "bench/tour/OldHome.h"
#include "bench/tour/Starts.h"
#include "bench/tour/Stopwatch.h"

namespace fangkuai::bench {

/// Finds what a player can do, and times each step in a window that has just been launched in an unspoilt home.
class Tour {
public:
    enum class Age : std::uint8_t { New, Old };
    /// The costs by the names of their steps.
    using Costs = QMap<QString, Cost>;

    Tour(Age age, int scale);

    /// Times the launch, with the work that follows it in the background.
    Costs launch();
    /// Times the opening of \a start, each control there, and each that those bring up on the same page.
    Costs explore(const Start& start);

private:
    /// The names of the controls that are used, one after another.
    using Path = QStringList;

    void renewHome() const;
    /// Returns the cost of the last step of \a path, or nothing if one of its controls did not come up this time.
    std::optional<Cost> follow(const Start& start, const Path& path);
    [[nodiscard]] QList<Control> controls(const Start& start) const;

    Inputs inputs_;
    std::optional<OldHome> oldHome_;
    test::WindowDriver driver_;
};

} // namespace fangkuai::bench
