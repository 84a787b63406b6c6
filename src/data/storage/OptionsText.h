#pragma once

#include "data/profile/Options.h"
#include "data/storage/IniFile.h"

// How options are spelled in the settings file.
namespace fangkuai {

inline constexpr QLatin1StringView keysGroup("keys/");

/// Whether an entry of Options::keys makes sense. Storage knows no keys, and without a check takes them all.
using BindingCheck = std::function<bool(const QString& control, const QString& keys)>;

IniFile::Values valuesOf(Options options);
/// Returns the values that make no sense. Each of them leaves its option as it was.
IniFile::Values readInto(Options& options, IniFile::Values values, const BindingCheck& isBinding);

} // namespace fangkuai
