#pragma once

#include <QTest>

#include <string>
#include <vector>

// Lets a failed QCOMPARE show both boards or states.
namespace QTest {

template <>
inline char* toString(const std::string& text)
{
    return qstrdup(text.c_str());
}

template <>
inline char* toString(const std::vector<std::string>& rows)
{
    std::string text;
    for (const std::string& row : rows)
        text += row + ' ';
    return toString(text);
}

} // namespace QTest
