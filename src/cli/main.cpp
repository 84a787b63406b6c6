#include "cli/Program.h"

int main(int argc, char** argv)
{
    return fangkuai::cli::run(fangkuai::cli::Program::Commands, argc, argv);
}
