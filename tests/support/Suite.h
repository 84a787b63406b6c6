#pragma once

#include <QTest>

#include <string_view>

// In this release the QTRY macros themselves narrow their timeout.
#if QT_VERSION_MAJOR == 6 && QT_VERSION_MINOR == 8
QT_WARNING_DISABLE_GCC("-Wconversion")
QT_WARNING_DISABLE_CLANG("-Wconversion")
#endif

// The test classes of a folder share one program, since Qt's headers are most of the cost of compiling each. Every
// class still runs in a process of its own: `window-tests HomeTest [Qt Test's arguments]`.

namespace fangkuai::test {

/// In milliseconds: how long a test waits for what should come at once. It is long, for a busy machine.
inline constexpr int patience = 120'000;

using Main = int (*)(int argc, char** argv);

/// Adds a test to the program as that starts.
struct SuiteEntry {
    SuiteEntry(std::string_view name, Main main);
};

template <typename Test, typename Application>
int run(int argc, char** argv)
{
    const Application application(argc, argv);
    QCoreApplication::setAttribute(Qt::AA_Use96Dpi);
    Test test;
    return QTest::qExec(&test, argc, argv);
}

} // namespace fangkuai::test

/// For a test that has something to do before its application exists, or instead of running.
#define FANGKUAI_TEST_WITH_MAIN(Test, ...) static const fangkuai::test::SuiteEntry entryOf##Test(#Test, __VA_ARGS__);
/// Stands where QTEST_MAIN would.
#define FANGKUAI_TEST(Test, Application) FANGKUAI_TEST_WITH_MAIN(Test, fangkuai::test::run<Test, Application>)
