#pragma once

#include <QObject>

#include <memory>
#include <optional>

namespace fangkuai {

/// Whether the desktop asks for dark windows, now and as the user changes it.
class ColourScheme : public QObject {
    Q_OBJECT

public:
    explicit ColourScheme(QObject* parent = nullptr);

    /// None until the desktop has answered, and on one that does not say.
    [[nodiscard]] std::optional<bool> isDark() const { return dark_; }

signals:
    void changed();

private:
    /// On Windows, it listens for the message that a setting has changed.
    class Source;

    /// Each platform has its own. The object that it returns calls setDark() for as long as it lives.
    [[nodiscard]] std::unique_ptr<QObject> openSource();
    void setDark(bool dark);

    std::optional<bool> dark_;
    std::unique_ptr<QObject> source_;
};

} // namespace fangkuai
