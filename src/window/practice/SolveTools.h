#pragma once

#include "window/practice/Tools.h"

namespace fangkuai {

namespace Ui {
class SolveTools;
}
class Appearance;

/// The tab that searches for a perfect clear, and guides the player through it step by step.
class SolveTools : public Tools {
    Q_OBJECT

public:
    SolveTools(Session& session, PracticeMode& mode, const Appearance& appearance);
    ~SolveTools() override;

    /// Says why no number of pieces fills the rows of \a board.
    [[nodiscard]] static QString whyUnfillable(const Board& board);

signals:
    /// The player wants to see the odds and the solutions of this board.
    void oddsRequested();

protected:
    void retranslate() override;

private:
    void showGuide();
    void saveClip();
    [[nodiscard]] QString verdict() const;
    [[nodiscard]] QString detail() const;
    [[nodiscard]] QString whyNone() const;

    const Appearance& appearance_;
    std::unique_ptr<Ui::SolveTools> ui_;
    QWidget* picture_;
};

} // namespace fangkuai
