#pragma once

#include "data/profile/Options.h"
#include "data/storage/IniFile.h"

// Converts the options to and from the values of the settings file.
namespace fangkuai {

inline constexpr QLatin1StringView keysGroup("keys/");

/// Tells whether an entry of Options::keys is valid. This library knows no key names, so by default all are.
using BindingCheck = std::function<bool(const QString& control, const QString& keys)>;

IniFile::Values valuesOf(Options options);
/// Removes the values of the SharedOptions from \a values, and returns them.
IniFile::Values takeSharedValues(IniFile::Values& values);
/// Sets \a options from \a values. Returns the values that are unknown or invalid, which change no option.
IniFile::Values readInto(Options& options, IniFile::Values values, const BindingCheck& isBinding);

} // namespace fangkuai
