#pragma once

#include "game/core/Vocabulary.h"

#include <QWidget>

#include <functional>
#include <memory>

namespace fangkuai {

namespace Ui {
class NumberField;
}

/// A named number that can be typed, or chosen with a slider between its limits.
class NumberField : public QWidget {
    Q_OBJECT

public:
    explicit NumberField(QWidget* parent = nullptr);
    ~NumberField() override;

    // A form sets these.
    void setTitle(const QString& title);
    void setNote(const QString& note);
    void setSuffix(const QString& suffix);

    void setRange(Range<int> range);
    /// Emits nothing.
    void setValue(int value);
    [[nodiscard]] int value() const;
    /// Words to stand beside the number, such as the same in another unit.
    void setAside(std::function<QString(int)> asideOf);

signals:
    /// The player has finished typing or dragging.
    void valueChosen();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void showNumber(int value);

    std::unique_ptr<Ui::NumberField> ui_;
    std::function<QString(int)> asideOf_;
};

} // namespace fangkuai
