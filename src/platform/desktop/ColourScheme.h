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
    /// Calls setDark() for as long as it lives. There is one for each platform.
    class Source;

    [[nodiscard]] std::unique_ptr<QObject> openSource();
    void setDark(bool dark);

    std::optional<bool> dark_;
    std::unique_ptr<QObject> source_;
};

} // namespace fangkuai
