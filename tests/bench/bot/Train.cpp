// Trains one of the computer player's networks by self-play, and writes its source file.
#include "bench/bot/ConsoleGames.h"
#include "bench/bot/MatchGames.h"

#include <cstdlib>

using namespace fangkuai::test;

int main(int argc, char** argv)
{
    const std::vector<std::string> arguments(argv + 1, argv + argc);
    const std::chrono::minutes length(arguments.size() == 3 ? std::atoi(arguments[1].c_str()) : 0);
    if (length.count() < 1 || (arguments[0] != "console" && arguments[0] != "match")) {
        std::fputs("usage: train-bot console|match MINUTES FILE\n", stderr);
        return 2;
    }
    const std::string& path = arguments[2];
    if (arguments[0] == "console" ? train<ConsoleGames>(path, length) : train<MatchGames>(path, length))
        return 0;
    std::fprintf(stderr, "train-bot: cannot write %s\n", path.c_str());
    return 1;
}
