#include "support/Suite.h"

#include <iostream>
#include <map>

namespace {

std::map<std::string_view, fangkuai::test::Main>& suite()
{
    static std::map<std::string_view, fangkuai::test::Main> tests;
    return tests;
}

} // namespace

fangkuai::test::SuiteEntry::SuiteEntry(std::string_view name, Main main)
{
    suite().emplace(name, main);
}

int main(int argc, char** argv)
{
    const auto chosen = suite().find(argc > 1 ? argv[1] : "");
    if (chosen == suite().end()) {
        std::cerr << "The first argument must name a test:\n";
        for (const auto& [name, run] : suite())
            std::cerr << "  " << name << '\n';
        return 2;
    }
    argv[1] = argv[0];
    return chosen->second(argc - 1, argv + 1);
}
