#pragma once

#include <span>
#include <string>

namespace fangkuai::test {

/// Returns the lines of source that give a member of this \a name its \a values. A single value gets no braces.
template <class Value>
std::string initialiserOf(const std::string& name, std::span<const Value> values)
{
    constexpr std::size_t lineWidth = 120;
    if (values.size() == 1)
        return "    ." + name + " = " + std::to_string(values.front()) + ",\n";
    std::string text;
    std::string line = "    ." + name + " = {";
    for (const Value& value : values) {
        const std::string entry = std::to_string(value) + (&value == &values.back() ? "}," : ",");
        if (line.size() + 1 + entry.size() > lineWidth) {
            text += line + '\n';
            line = std::string(7, ' ');
        }
        line += line.ends_with('{') ? entry : ' ' + entry;
    }
    return text + line + '\n';
}

} // namespace fangkuai::test
