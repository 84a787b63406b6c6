#pragma once

#include "bench/bot/Initialiser.h"

#include <cstdint>
#include <fstream>

namespace fangkuai::test {

/// How a source file names a network.
struct NetworkName {
    std::string header;
    std::string type;
    std::string variable;
};

template <class Network>
void forEachLayer(Network& network, auto visit)
{
    visit("rows", network.rows);
    visit("bias", network.bias);
    visit("hidden", network.hidden);
    visit("hiddenBias", network.hiddenBias);
    visit("output", network.output);
}

/// Writes a source file that defines \a network, and returns whether that worked.
template <class Network>
bool writeNetwork(const std::string& path, const Network& network, const NetworkName& name)
{
    std::ofstream file(path);
    file << "// Written by train-bot.\n#include \"" << name.header << "\"\n\nnamespace fangkuai::bot {\n\n"
         << "static_assert(" << name.type << "::shape.rowCount == " << Network::shape.rowCount << ");\n\n"
         << "// clang-format off\nconst " << name.type << ' ' << name.variable << "{\n";
    forEachLayer(network, [&](const char* layer, std::span<const std::int16_t> values) {
        file << initialiserOf(layer, values);
    });
    return !(file << "};\n// clang-format on\n\n} // namespace fangkuai::bot\n" << std::flush).fail();
}

/// Reads what writeNetwork() wrote. Returns false if there is no such file, or its network has another shape.
template <class Network>
bool readNetwork(const std::string& path, Network& network)
{
    std::ifstream file(path);
    forEachLayer(network, [&](const std::string& layer, std::span<std::int16_t> values) {
        for (std::string word; file >> word && word != '.' + layer;) {
        }
        char mark = 0;
        file >> mark >> mark;
        for (std::int16_t& value : values)
            file >> value >> mark;
        if (mark != '}')
            file.setstate(std::ios::failbit);
    });
    return !file.fail();
}

} // namespace fangkuai::test
