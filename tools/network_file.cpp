#include "network_file.h"

#include <filesystem>
#include <fstream>
#include <limits>

namespace luofang {
namespace {

struct Section {
    const char* name;
    inputs::Group rows;
};

constexpr std::array sections{
    Section{"pieceWait", inputs::pieceWait},
    Section{"steps", inputs::steps},
    Section{"columnHeight", inputs::columnHeight},
    Section{"underTop", inputs::underTop},
    Section{"lowest", inputs::lowest},
    Section{"highest", inputs::highest},
    Section{"centre", inputs::centre},
    Section{"owed", inputs::owed},
    Section{"holes", inputs::holes},
    Section{"caves", inputs::caves},
    Section{"overhangs", inputs::overhangs},
    Section{"holeRows", inputs::holeRows},
    Section{"coverRows", inputs::coverRows},
    Section{"digWork", inputs::digWork},
    Section{"rowGaps", inputs::rowGaps},
    Section{"readyRows", inputs::readyRows},
    Section{"fewCells", inputs::fewCells},
    Section{"doubleSlot", inputs::doubleSlot},
    Section{"tripleSlot", inputs::tripleSlot},
    Section{"streak", inputs::streak},
    Section{"spare", inputs::spare},
    Section{"ledgeShape", inputs::ledgeShape},
    Section{"ledgeRows", inputs::ledgeRows},
    Section{"baseRows", inputs::baseRows},
    Section{"topCave", inputs::topCave},
    Section{"risen", inputs::risen},
    Section{"openGarbage", inputs::openGarbage},
    Section{"chain", inputs::chain},
    Section{"peace", inputs::peace},
    Section{"bias", {Network::biasRow, 1}},
    Section{"output", {Network::outputRow, 1}},
};

constexpr bool sectionsCoverEveryRow()
{
    int next = 0;
    for (const Section& section : sections) {
        if (section.rows.first != next)
            return false;
        next = section.rows.then(0).first;
    }
    return next == Network::rowCount;
}
static_assert(sectionsCoverEveryRow());

std::istream& skipComments(std::istream& file)
{
    while ((file >> std::ws).peek() == '/')
        file.ignore(std::numeric_limits<std::streamsize>::max(), '\n');
    return file;
}

} // namespace

std::unique_ptr<Network> readNetwork(const std::string& path, const Situation& situation)
{
    auto network = std::make_unique<Network>(trainedNetwork(schoolingFor(situation)));
    if (path.empty())
        return network;
    std::ifstream file(path);
    char comma = 0;
    for (std::int16_t& weight : network->weights)
        file >> skipComments >> weight >> comma;
    if (!file || file >> skipComments >> comma)
        throw std::runtime_error(path + " does not hold a network of this size");
    return network;
}

void writeNetwork(const Network& network, const std::string& path)
{
    const std::string draft = path + ".new";
    std::ofstream file(draft);
    file
        << "// Written by `luofang-tune network`. The sections are the groups of network_inputs.h,\n"
           "// with a line for each input, then the bias and the output.\n";
    for (const auto& [name, rows] : sections) {
        file << "\n// " << name;
        if (rows.copies > 1)
            file << ": " << rows.copies << " times " << rows.size;
        file << '\n';
        for (int row = rows.first; row < rows.then(0).first; ++row) {
            for (int i = 0; i < Network::hidden; ++i)
                file << network.row(row)[i] << ',';
            file << '\n';
        }
    }
    file.close();
    if (!file)
        throw std::runtime_error("cannot write " + draft);
    std::filesystem::rename(draft, path);
}

} // namespace luofang
