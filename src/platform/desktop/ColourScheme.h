#pragma once

#include <QObject>

#include <memory>
#include <optional>

namespace fangkuai {

/// Tells whether the desktop asks for dark windows, and signals when the user changes that.
class ColourScheme : public QObject {
    Q_OBJECT

public:
    explicit ColourScheme(QObject* parent = nullptr);

    /// Returns none until the desktop has answered, and on a desktop that does not say.
    [[nodiscard]] std::optional<bool> isDark() const { return dark_; }

signals:
    void changed();

private:
    /// Only Windows has this class, which listens for the message that a setting has changed.
    class Source;

    /// Each platform defines this function. The object that it returns calls setDark() for as long as it lives.
    [[nodiscard]] std::unique_ptr<QObject> openSource();
    void setDark(bool dark);

    std::optional<bool> dark_;
    std::unique_ptr<QObject> source_;
};

} // namespace fangkuai
