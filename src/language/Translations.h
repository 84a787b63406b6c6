#pragma once

#include "language/Language.h"

#include <QTranslator>

namespace fangkuai {

/// Keeps one language's catalogs installed, Qt's own included, for as long as it lives.
class Translations {
public:
    void use(const Language& chosen);

private:
    std::optional<Language> inUse_;
    QTranslator ours_;
    QTranslator qts_;
};

} // namespace fangkuai
