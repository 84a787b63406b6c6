#pragma once

#include "base/Language.h"

#include <QTranslator>

namespace fangkuai {

/// Keeps one language's catalog installed for as long as it lives. The catalog covers Qt's own widgets too.
class Translations {
public:
    void use(const Language& chosen);

private:
    std::optional<Language> inUse_;
    QTranslator translator_;
};

} // namespace fangkuai
