#pragma once

#include <QByteArray>

#include <optional>
#include <string>

// Each takes any bytes at all. The sanitizers watch for crashes; these watch for wrong answers.
namespace fangkuai::test {

/// The promise that an input broke, if any.
using Breach = std::optional<std::string>;

Breach fuzzReplay(const QByteArray& input);
/// Plays the bytes as commands and reads back the replay, which reaches what the hashes keep fuzzReplay() from.
Breach fuzzCommands(const QByteArray& input);
Breach fuzzScenario(const QByteArray& input);
/// Reads the bytes as a .ttr or .ttrm file, or as a fumen, and plays on from its games.
Breach fuzzImport(const QByteArray& input);
Breach fuzzCustom(const QByteArray& input);
Breach fuzzFumen(const QByteArray& input);
/// Reads the bytes as messages, each after its size, and lets a match hear their reports.
Breach fuzzPeer(const QByteArray& input);

} // namespace fangkuai::test
