// Fitted value iteration: the network learns to foretell what a search that uses it will find.

#include "core/formats/board_text.h"
#include "core/formats/presets.h"
#include "learner.h"
#include "network_file.h"
#include "options.h"
#include "self_play.h"

#include <cmath>
#include <cstdio>
#include <fstream>
#include <future>

namespace luofang {
namespace {

Rules rulesOf(const Options& options)
{
    const std::string id = options.text("--rules");
    const Result<Rules> rules = findRules(id.empty() ? "modern" : QString::fromStdString(id));
    if (!rules || !NetworkEvaluator::knows({.rules = *rules, .hold = PieceType::I}) ||
        rules->can.previews + 1 != TrainingSample::queueSize)
        throw std::runtime_error("no network can be trained under the rules " + id);
    return *rules;
}

/// One board on each line, in the notation of the command line.
std::vector<Board> readBoards(const std::string& path)
{
    std::vector<Board> boards;
    std::ifstream file(path);
    if (!file && !path.empty())
        throw std::runtime_error("cannot read " + path);
    for (std::string line; std::getline(file, line);) {
        const auto board = parseBoard(QString::fromStdString(line));
        if (!board || board->width() != inputs::width || board->stackHeight() > 20)
            throw std::runtime_error("not a board for the network: " + line);
        boards.push_back(*board);
    }
    return boards;
}

/// The attack that the move sends after cancelling, or nothing if every move loses.
std::optional<int> takeTurn(UntimedGame& game, const Network& network, const Limits& limits,
                            Worth caution = NetworkEvaluator::usualCaution)
{
    NetworkEvaluator evaluator(game.situation(), network);
    evaluator.setCaution(caution);
    const SearchResult result = searchWith(evaluator, game.situation(), limits);
    if (result.candidates.empty() ||
        result.candidates.front().value <= lostValue - 100 * result.depth)
        return std::nullopt;
    const int before = game.situation().sent;
    game.play(result.candidates.front().placement);
    return game.situation().sent - before;
}

double attackPerPiece(const Network& network, const Rules& rules, const Limits& limits, int pieces)
{
    UntimedGame game({.rules = rules, .leftAlone = true}, 1);
    int attack = 0;
    for (int piece = 0; piece < pieces; ++piece)
        attack += takeTurn(game, network, limits).value_or(0);
    return static_cast<double>(attack) / pieces;
}

/// The pool file is the samples as they lie in memory. It only lets a run go on after a pause.
std::vector<Siblings> readPool(const std::string& path)
{
    std::vector<Siblings> pool;
    std::ifstream file(path, std::ios::binary);
    for (Siblings sample; file.read(reinterpret_cast<char*>(&sample), sizeof sample);)
        pool.push_back(sample);
    return pool;
}

} // namespace

void trainNetwork(const Options& options)
{
    constexpr int samplesPerRound = 1000;
    constexpr int siblingsPerRound = samplesPerRound / std::tuple_size_v<Siblings>;
    constexpr int roundsPerReport = 100;
    // Fewer would be learnt by heart.
    constexpr std::size_t leastPool = 10'000;
    const auto stepsPerRound = static_cast<int>(options.number("--steps", 50));
    const std::string out = options.text("--out");
    if (out.empty())
        throw std::runtime_error("--out is missing");
    const auto rounds = static_cast<int>(options.number("--samples", 2e6)) / samplesPerRound;
    const double firstRate = options.number("--rate", 8e-4);
    const double lastRate = options.number("--last-rate", firstRate / 5);

    const Rules rules = rulesOf(options);
    const std::vector<Board> boards = readBoards(options.text("--boards"));
    std::vector<Siblings> pool = readPool(options.text("--pool"));
    std::ofstream poolFile(options.text("--pool"), std::ios::binary | std::ios::app);
    const auto seed = static_cast<std::uint64_t>(options.number("--seed", 1e6)) + pool.size();
    const auto network = readNetwork(
        options.text("--from"), {.rules = rules, .leftAlone = options.number("--peace", 0) >= 100});
    Learner learner(*network, rules, seed);
    std::vector<SelfPlay> players;
    Random seeds(seed);
    for (int i = 0; i < std::max(1.0, options.number("--threads", 1)); ++i)
        players.emplace_back(*network, rules, boards, options, seeds.next());

    double error = 0;
    for (int round = 1; round <= rounds; ++round) {
        std::vector<std::future<std::vector<Siblings>>> batches;
        batches.reserve(players.size());
        for (SelfPlay& player : players)
            batches.push_back(std::async(std::launch::async, &SelfPlay::take, &player,
                                         siblingsPerRound / players.size()));

        // Older samples were valued by a weaker network.
        const auto recent = std::span(pool).last(pool.size() * 3 / 4);
        const double rate = firstRate * std::pow(lastRate / firstRate, 1.0 * round / rounds);
        for (int step = 0; step < stepsPerRound && pool.size() >= leastPool; ++step)
            error += (learner.step(recent, static_cast<float>(rate)) - error) / 500;

        for (auto& batch : batches) {
            for (const Siblings& sample : batch.get()) {
                pool.push_back(sample);
                poolFile.write(reinterpret_cast<const char*>(&sample), sizeof sample);
            }
        }
        learner.write(*network);
        if (round % roundsPerReport == 0 || round == rounds) {
            writeNetwork(*network, out);
            poolFile.flush();
            std::printf("%zu samples, error %.3f rows, %.3f attack a piece at 2000 nodes\n",
                        pool.size() * std::tuple_size_v<Siblings>, std::sqrt(error),
                        attackPerPiece(*network, rules, {2000}, 1500));
            std::fflush(stdout);
        }
    }
}

void duelNetworks(const Options& options)
{
    constexpr int longestDuel = 2000;
    const Situation blank{.rules = rulesOf(options)};
    const std::array networks{readNetwork(options.text("--a"), blank),
                              readNetwork(options.text("--b"), blank)};
    const Limits limits{static_cast<int>(options.number("--nodes", 2000))};
    const std::array cautions{options.number("--caution-a", NetworkEvaluator::usualCaution),
                              options.number("--caution-b", NetworkEvaluator::usualCaution)};
    std::array<int, 2> wins{};
    for (int seed = 0; seed < options.number("--games", 100); ++seed) {
        std::array games{UntimedGame(blank, seed), UntimedGame(blank, seed)};
        for (int turn = seed % 2; turn < longestDuel; ++turn) {
            const int side = turn % 2;
            const auto sent =
                takeTurn(games[side], *networks[side], limits, static_cast<Worth>(cautions[side]));
            if (!sent) {
                ++wins[1 - side];
                break;
            }
            games[1 - side].receive(*sent);
        }
    }
    std::printf("a won %d and b %d\n", wins[0], wins[1]);
}

} // namespace luofang
