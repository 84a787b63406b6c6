#pragma once

#include "game/core/Vocabulary.h"
#include "window/kit/Localized.h"

#include <QComboBox>

#include <functional>

namespace fangkuai {

class Preferences;
struct Options;

/// A combo box that shows and sets one of the player's options.
class OptionBox : public Localized<QComboBox> {
    Q_OBJECT

public:
    /// Says which values the box offers, and how the option is read and written.
    struct Binding {
        std::function<QString()> name;
        std::vector<int> values;
        std::function<QString(int)> textOf;
        std::function<int(const Options&)> read;
        std::function<void(Options&, int)> write;
    };

    OptionBox(Preferences& preferences, Binding binding, QWidget* parent);

    static std::vector<int> valuesIn(Range<int> range, int step = 1);

    void showPopup() override;

protected:
    void retranslate() override;

private:
    void showOption();

    Preferences& preferences_;
    Binding binding_;
};

} // namespace fangkuai
