// Fitted value iteration: the network learns to foretell what a search that uses it will find.

#include "learner.h"
#include "network_file.h"
#include "options.h"
#include "untimed_game.h"

#include <cmath>
#include <cstdio>
#include <fstream>
#include <future>

namespace luofang {
namespace {

/// Plays under made-up attacks, and now and then badly on purpose, since the search also asks the
/// network about the positions that it should avoid.
class SelfPlay {
public:
    SelfPlay(const Network& network, const Options& options, std::uint64_t seed)
        : m_evaluator(network), m_limits{static_cast<int>(options.number("--nodes", 1500))},
          m_loss(static_cast<float>(options.number("--loss", 50))), m_random(seed)
    {
    }

    std::vector<TrainingSample> take(std::size_t count)
    {
        std::vector<TrainingSample> samples(count);
        std::generate(samples.begin(), samples.end(), [this] { return next(); });
        return samples;
    }

private:
    TrainingSample next()
    {
        if (m_turnsLeft-- <= 0)
            restart();
        TrainingSample sample = snapshot();
        // The search foresees no new attacks, so here come those of all its six pieces.
        while (m_random.below(100) < m_pressure && m_game.situation().incoming < 12)
            m_game.receive(std::array{1, 1, 2, 2, 4, 4, 5, 5, 5, 7}[m_random.below(10)]);

        const SearchResult result = searchWith(m_evaluator, m_game.situation(), m_limits);
        if (result.candidates.empty() || result.candidates.front().value < lostValue) {
            sample.rows = -m_loss;
            m_turnsLeft = 0;
            return sample;
        }
        sample.rows = std::max(-m_loss, static_cast<float>(result.candidates.front().value) / 100);
        playOn(result);
        return sample;
    }

    void restart()
    {
        m_game = UntimedGame({}, m_random.next());
        m_turnsLeft = 5 + m_random.below(100);
        m_pressure = std::array{0, 0, 0, 20, 35, 45, 50, 55}[m_random.below(8)];
        m_strayPercent = std::array{10, 25, 50}[m_random.below(3)];
    }

    [[nodiscard]] TrainingSample snapshot() const
    {
        const Situation& now = m_game.situation();
        TrainingSample sample{.spare = *now.hold,
                              .clears = static_cast<std::uint8_t>(now.streak.clears),
                              .backToBack = now.streak.backToBack,
                              .waiting = static_cast<std::uint8_t>(now.incoming)};
        std::copy_n(Stack(now.board).columns.begin(), inputs::width, sample.columns.begin());
        std::copy_n(now.queue.begin(), TrainingSample::queueSize, sample.queue.begin());
        std::copy_n(m_game.bags().begin(), TrainingSample::queueSize, sample.bags.begin());
        return sample;
    }

    void playOn(const SearchResult& result)
    {
        const int count = static_cast<int>(result.candidates.size());
        const bool strays = m_random.below(100) < m_strayPercent;
        const int rank = strays ? m_random.below(1 + m_random.below(count)) : 0;
        const Candidate& chosen = result.candidates[rank];
        int pieces = 1 + m_random.below(TrainingSample::queueSize + 2);
        // Now and then an attack is still waiting in the next sample.
        const bool attacked = m_random.below(300) < m_pressure;
        for (const Placement& placement : chosen.line) {
            const int waiting = m_game.situation().incoming;
            const bool rose = m_game.play(placement).lines == 0 && waiting > 0;
            if (rose || --pieces == 0)
                break;
        }
        if (attacked)
            m_game.receive(1 + m_random.below(6));
        if (chosen.value < lostValue || m_game.situation().board.stackHeight() > inputs::tallest)
            m_turnsLeft = 0;
    }

    NetworkEvaluator m_evaluator;
    Limits m_limits;
    float m_loss;
    Random m_random;
    UntimedGame m_game{{}, 0};
    int m_turnsLeft = 0;
    int m_pressure = 0;
    int m_strayPercent = 0;
};

/// The attack that the move sends after cancelling, or nothing if every move loses.
std::optional<int> takeTurn(UntimedGame& game, Evaluator& evaluator, const Limits& limits)
{
    const SearchResult result = searchWith(evaluator, game.situation(), limits);
    if (result.candidates.empty() ||
        result.candidates.front().value <= lostValue - 100 * result.depth)
        return std::nullopt;
    const int before = game.situation().sent;
    game.play(result.candidates.front().placement);
    return game.situation().sent - before;
}

double attackPerPiece(const Network& network, const Limits& limits, int pieces)
{
    UntimedGame game({}, 1);
    NetworkEvaluator evaluator(network);
    int attack = 0;
    for (int piece = 0; piece < pieces; ++piece)
        attack += takeTurn(game, evaluator, limits).value_or(0);
    return static_cast<double>(attack) / pieces;
}

/// The pool file is the samples as they lie in memory. It only lets a run go on after a pause.
std::vector<TrainingSample> readPool(const std::string& path)
{
    std::vector<TrainingSample> pool;
    std::ifstream file(path, std::ios::binary);
    for (TrainingSample sample; file.read(reinterpret_cast<char*>(&sample), sizeof sample);)
        pool.push_back(sample);
    return pool;
}

} // namespace

void trainNetwork(const Options& options)
{
    constexpr int samplesPerRound = 1000;
    constexpr int stepsPerRound = 50;
    constexpr int roundsPerReport = 100;
    const std::string out = options.text("--out");
    if (out.empty())
        throw std::runtime_error("--out is missing");
    const auto rounds = static_cast<int>(options.number("--samples", 2e6)) / samplesPerRound;
    const double firstRate = options.number("--rate", 1e-3);
    const double lastRate = options.number("--last-rate", firstRate / 5);

    std::vector<TrainingSample> pool = readPool(options.text("--pool"));
    std::ofstream poolFile(options.text("--pool"), std::ios::binary | std::ios::app);
    const auto seed = static_cast<std::uint64_t>(options.number("--seed", 1e6)) + pool.size();
    const auto network = readNetwork(options.text("--from"));
    Learner learner = options.text("--from").empty() ? Learner(seed) : Learner(*network, seed);
    learner.write(*network);
    std::vector<SelfPlay> players;
    Random seeds(seed);
    for (int i = 0; i < std::max(1.0, options.number("--threads", 1)); ++i)
        players.emplace_back(*network, options, seeds.next());

    double error = 0;
    for (int round = 1; round <= rounds; ++round) {
        std::vector<std::future<std::vector<TrainingSample>>> batches;
        batches.reserve(players.size());
        for (SelfPlay& player : players)
            batches.push_back(std::async(std::launch::async, &SelfPlay::take, &player,
                                         samplesPerRound / players.size()));

        // Older samples were valued by a weaker network.
        const auto recent = std::span(pool).last(pool.size() * 2 / 5);
        const double rate = firstRate * std::pow(lastRate / firstRate, 1.0 * round / rounds);
        for (int step = 0; step < stepsPerRound && !recent.empty(); ++step)
            error += (learner.step(recent, static_cast<float>(rate)) - error) / 500;

        for (auto& batch : batches) {
            for (const TrainingSample& sample : batch.get()) {
                pool.push_back(sample);
                poolFile.write(reinterpret_cast<const char*>(&sample), sizeof sample);
            }
        }
        learner.write(*network);
        if (round % roundsPerReport == 0 || round == rounds) {
            writeNetwork(*network, out);
            poolFile.flush();
            std::printf("%zu samples, error %.2f rows, %.3f attack a piece at 2000 nodes\n",
                        pool.size(), std::sqrt(error), attackPerPiece(*network, {2000}, 2000));
            std::fflush(stdout);
        }
    }
}

void duelNetworks(const Options& options)
{
    constexpr int longestDuel = 2000;
    const std::array networks{readNetwork(options.text("--a")), readNetwork(options.text("--b"))};
    const Limits limits{static_cast<int>(options.number("--nodes", 2000))};
    std::array evaluators{NetworkEvaluator(*networks[0]), NetworkEvaluator(*networks[1])};
    evaluators[0].setCaution(
        static_cast<Worth>(options.number("--caution-a", NetworkEvaluator::usualCaution)));
    evaluators[1].setCaution(
        static_cast<Worth>(options.number("--caution-b", NetworkEvaluator::usualCaution)));
    std::array<int, 2> wins{};
    for (int seed = 0; seed < options.number("--games", 100); ++seed) {
        std::array games{UntimedGame({}, seed), UntimedGame({}, seed)};
        for (int turn = seed % 2; turn < longestDuel; ++turn) {
            const int side = turn % 2;
            const auto sent = takeTurn(games[side], evaluators[side], limits);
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
