#include "network_file.h"

#include <filesystem>
#include <fstream>

namespace luofang {

std::unique_ptr<Network> readNetwork(const std::string& path)
{
    auto network = std::make_unique<Network>(trainedNetwork());
    if (path.empty())
        return network;
    std::ifstream file(path);
    std::string comment;
    std::getline(file, comment);
    char comma = 0;
    for (std::int16_t& weight : network->weights)
        file >> weight >> comma;
    if (!file || file >> comma)
        throw std::runtime_error(path + " does not hold a network of this size");
    return network;
}

void writeNetwork(const Network& network, const std::string& path)
{
    const std::string draft = path + ".new";
    std::ofstream file(draft);
    file
        << "// Written by `luofang-tune network`: a line for each input, the bias and the output.\n";
    for (std::size_t i = 0; i < network.weights.size(); ++i)
        file << network.weights[i] << ((i + 1) % Network::hidden == 0 ? ",\n" : ",");
    file.close();
    if (!file)
        throw std::runtime_error("cannot write " + draft);
    std::filesystem::rename(draft, path);
}

} // namespace luofang
