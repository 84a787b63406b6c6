// This is `fangkuai-cli tbp` as a program of its own, for front ends that start a bot by a bare path.
#include "base/Translations.h"
#include "cli/Commands.h"

#include <cstdio>

namespace fangkuai::cli {
namespace {

ExitStatus runBot(const QStringList& arguments)
{
    if (arguments.contains("--help") || arguments.contains("-h")) {
        std::puts(
            qPrintable(Commands::tr("Usage: %1").arg("fangkuai-tbp [--nodes N] [--style STYLE] | --help | --version")
                       + "\n\n" + Commands::tr("Play as a bot through the Tetris Bot Protocol.")));
        return ExitStatus::Success;
    }
    if (arguments.value(0) == u"--version") {
        std::puts("fangkuai-tbp " FANGKUAI_VERSION);
        return ExitStatus::Success;
    }
    return Commands::tbp(arguments);
}

} // namespace
} // namespace fangkuai::cli

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    fangkuai::Translations translations;
    translations.use(fangkuai::systemLanguage);
    return static_cast<int>(fangkuai::cli::runBot(QCoreApplication::arguments().sliced(1)));
}
