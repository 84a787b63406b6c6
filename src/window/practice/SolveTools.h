#pragma once

#include "window/practice/Tools.h"

namespace fangkuai {

namespace Ui {
class SolveTools;
}

/// Asks for a perfect clear, and goes through it step by step.
class SolveTools : public Tools {
    Q_OBJECT

public:
    explicit SolveTools(const Context& context, QWidget* parent = nullptr);
    ~SolveTools() override;

protected:
    void retranslate() override;

private:
    void showGuide();
    [[nodiscard]] QString verdict() const;
    [[nodiscard]] QString detail() const;
    [[nodiscard]] QString whyNone() const;

    std::unique_ptr<Ui::SolveTools> ui_;
    QWidget* picture_;
};

} // namespace fangkuai
