#pragma once

#include "game/core/Vocabulary.h"

#include <QWidget>

#include <functional>
#include <memory>

namespace fangkuai {

namespace Ui {
class NumberField;
}

/// A `NumberField` is a labelled number that can be typed, or chosen with a slider.
class NumberField : public QWidget {
    Q_OBJECT

public:
    explicit NumberField(QWidget* parent = nullptr);
    ~NumberField() override;

    // Forms call these setters through properties of the same names.
    void setTitle(const QString& title);
    void setNote(const QString& note);
    void setSuffix(const QString& suffix);

    void setRange(Range<int> range);
    /// Sets the value without emitting valueChosen().
    void setValue(int value);
    [[nodiscard]] int value() const;
    /// Sets the function that gives the text beside the number, such as its value in another unit.
    void setAside(std::function<QString(int)> asideOf);

signals:
    /// The player has finished typing or dragging.
    void valueChosen();

private:
    void showNumber(int value);

    std::unique_ptr<Ui::NumberField> ui_;
    std::function<QString(int)> asideOf_;
};

} // namespace fangkuai
