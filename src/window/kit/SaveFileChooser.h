#pragma once

#include <QCoreApplication>
#include <QStringList>

#include <functional>

class QWidget;

namespace fangkuai {

/// Asks where to save a file, and makes sure that its name has a suitable suffix. QFileDialog's default suffix is not
/// enough, because it takes any dot in a name for the start of a suffix.
struct SaveFileChooser {
    Q_DECLARE_TR_FUNCTIONS(SaveFileChooser)

public:
    using Save = std::function<void(const QString& path)>;

    QString title;
    QString suggestedPath;
    QString nameFilter;
    /// The suffixes are in lower case and have no dot. A name that ends in none of them gets the first.
    QStringList suffixes;

    /// Calls \a save once the player has chosen a path, and has agreed to replace any file that is there.
    void open(QWidget* parent, const Save& save) const;
};

} // namespace fangkuai
