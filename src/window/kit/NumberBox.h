#pragma once

#include <QSpinBox>

#include <optional>

namespace fangkuai {

/// A spin box that rounds the typed number and clamps it to its range. QSpinBox instead ignores the keys that would
/// make the text invalid, so that 16.7 becomes 167 and 999 becomes 99.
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
