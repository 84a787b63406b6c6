#pragma once

#include <QSpinBox>

#include <optional>

namespace fangkuai {

/// A spin box that rounds what is typed and brings it within its limits. QSpinBox drops the keys that it does not
/// like instead, so that 16.7 becomes 167 and 999 becomes 99.
class NumberBox : public QSpinBox {
    Q_OBJECT

public:
    explicit NumberBox(QWidget* parent = nullptr);

protected:
    QValidator::State validate(QString& text, int& cursor) const override;
    void fixup(QString& text) const override;

private:
    [[nodiscard]] std::optional<double> numberTyped(QString text) const;
};

} // namespace fangkuai
