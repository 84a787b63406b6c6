#pragma once

#include <QTest>

#include <string>
#include <vector>

// Lets a failed QCOMPARE show both boards or states. The parameters are named as in Qt.
namespace QTest {

template <>
inline char* toString(const std::string& t)
{
    return qstrdup(t.c_str());
}

template <>
inline char* toString(const std::vector<std::string>& t)
{
    std::string text;
    for (const std::string& row : t)
        text += row + ' ';
    return toString(text);
}

} // namespace QTest
