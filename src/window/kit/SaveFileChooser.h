#pragma once

#include <QCoreApplication>
#include <QStringList>

#include <functional>

class QWidget;

namespace fangkuai {

/// Asks where to save a file, and sees to it that the name ends as its contents require. QFileDialog's default suffix
/// is not enough, since that takes any dot in a name for the beginning of a suffix.
struct SaveFileChooser {
    Q_DECLARE_TR_FUNCTIONS(SaveFileChooser)

public:
    using Save = std::function<void(const QString& path)>;

    QString title;
    QString suggestedPath;
    QString nameFilter;
    /// In lower case, without their dots. A name that ends in none of them gets the first.
    QStringList suffixes;

    /// Calls \a save once the player has chosen a path, and has agreed to replace any file that is there.
    void open(QWidget* parent, const Save& save) const;
};

} // namespace fangkuai
