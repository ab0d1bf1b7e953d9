#include "self_play.h"

namespace luofang {
namespace {

constexpr double usualPeacePercent = 38;

bool isLost(const SearchResult& result)
{
    return result.candidates.empty() || result.candidates.front().value < lostValue;
}

TrainingSample snapshotOf(const UntimedGame& game)
{
    const Situation& now = game.situation();
    TrainingSample sample{.garbageRows = static_cast<std::uint32_t>(now.board.garbageRows()),
                          .spare = *now.hold,
                          .clears = static_cast<std::uint8_t>(now.streak.clears),
                          .backToBack = now.streak.backToBack,
                          .chain = static_cast<std::uint8_t>(std::min(now.streak.chain, 255)),
                          .waiting = static_cast<std::uint8_t>(now.incoming),
                          .risen = static_cast<std::uint8_t>(game.unsettledRows()),
                          .peace = now.leftAlone};
    std::copy_n(Stack(now.board).columns.begin(), inputs::width, sample.columns.begin());
    std::copy_n(now.queue.begin(), TrainingSample::queueSize, sample.queue.begin());
    std::copy_n(game.bags().begin(), TrainingSample::queueSize, sample.bags.begin());
    return sample;
}

} // namespace

SelfPlay::SelfPlay(const Network& network, const Rules& rules, std::span<const Board> boards,
                   const Options& options, std::uint64_t seed)
    : m_network(network), m_rules(rules), m_boards(boards),
      m_limits{static_cast<int>(options.number("--nodes", 1200))},
      m_loss(static_cast<float>(options.number("--loss", 50))),
      m_peacePercent(static_cast<int>(options.number("--peace", usualPeacePercent))),
      m_patience(m_peacePercent >= 100 ? Network::soloPatience : Network::patience), m_random(seed)
{
}

std::vector<Siblings> SelfPlay::take(std::size_t count)
{
    std::vector<Siblings> samples(count);
    std::generate(samples.begin(), samples.end(), [this] { return next(); });
    return samples;
}

Siblings SelfPlay::next()
{
    std::vector<Studied> branches;
    while (branches.size() < std::tuple_size_v<Siblings>) {
        if (m_turnsLeft-- <= 0 || isLost(m_now.result))
            restart();
        branches.clear();
        const int pieces = 1 + std::max(m_random.below(TrainingSample::queueSize),
                                        m_random.below(TrainingSample::queueSize));
        for (std::size_t i = 0; i < std::tuple_size_v<Siblings> && !isLost(m_now.result); ++i) {
            if (auto game = branch(pieces, i > 0))
                branches.push_back({std::move(*game)});
        }
    }

    // Now and then an attack is still waiting, or the holes of risen rows are known.
    const int waiting = m_random.below(400) < m_pressure ? 1 + m_random.below(6) : 0;
    const bool settles = m_random.below(3) == 0;
    const std::vector<int> attacks = drawAttacks();
    Siblings siblings;
    for (std::size_t i = 0; i < siblings.size(); ++i) {
        UntimedGame& game = branches[i].game;
        game.receive(waiting);
        if (settles &&
            game.situation().board.stackHeight() + game.unsettledRows() <= inputs::tallest)
            game.settle();
        siblings[i] = study(branches[i], attacks);
    }
    m_now = std::move(branches[m_random.below(100) < m_strayPercent ? 1 : 0]);
    return siblings;
}

void SelfPlay::restart()
{
    m_pressure = m_random.below(100) < m_peacePercent
                     ? 0
                     : std::array{30, 40, 45, 50, 55}[m_random.below(5)];
    m_strayPercent = std::array{5, 20, 50}[m_random.below(3)];
    m_turnsLeft = 5 + m_random.below(60);
    m_now.game = UntimedGame({.rules = m_rules, .leftAlone = m_pressure == 0}, m_random.next());
    if (!m_boards.empty() && m_random.below(8) != 0) {
        m_now.game.setBoard(m_boards[m_random.below(static_cast<int>(m_boards.size()))]);
        m_turnsLeft = 2;
    }
    m_now.result = searchIn(m_now.game, m_limits);
}

SearchResult SelfPlay::searchIn(const UntimedGame& game, const Limits& limits) const
{
    NetworkEvaluator evaluator(game.situation(), m_network);
    evaluator.setPatience(m_patience);
    return searchWith(evaluator, game.situation(), limits);
}

/// The game so many pieces on: along the best line, or as a rival of that line in the beam.
std::optional<UntimedGame> SelfPlay::branch(int pieces, bool strays)
{
    const auto someOf = [&](const SearchResult& result, int usually) -> const Candidate& {
        const int count = static_cast<int>(result.candidates.size());
        const int among = m_random.below(8) == 0 ? count : std::min(count, usually);
        return result.candidates[m_random.below(1 + m_random.below(among))];
    };
    const Candidate& first = strays ? someOf(m_now.result, 6) : m_now.result.candidates.front();
    int followed = std::min(pieces, static_cast<int>(first.line.size()));
    // A rival that begins as the best line does must leave it before the end.
    const bool leaves = strays && &first == m_now.result.candidates.data();
    if (leaves)
        followed = std::max(0, followed - 1 - m_random.below(2));

    UntimedGame game = m_now.game;
    for (int piece = 0; piece < followed; ++piece)
        game.playInLine(first.line[piece]);
    for (int piece = followed; piece < pieces; ++piece) {
        SearchResult glance = searchIn(game, {.depth = 1});
        const bool errs = leaves && piece == followed;
        std::erase_if(glance.candidates, [&](const Candidate& candidate) {
            return errs && candidate.placement == first.line[piece];
        });
        if (isLost(glance))
            return std::nullopt;
        game.playInLine((errs ? someOf(glance, 12) : glance.candidates.front()).placement);
    }
    if (game.situation().board.stackHeight() > inputs::tallest - 4)
        return std::nullopt;
    return game;
}

/// The search foresees no new attacks, so those of all its six pieces come at once.
std::vector<int> SelfPlay::drawAttacks()
{
    std::vector<int> attacks;
    while (m_random.below(100) < m_pressure)
        attacks.push_back(std::array{1, 1, 2, 2, 4, 4, 5, 5, 5, 7}[m_random.below(10)]);
    return attacks;
}

TrainingSample SelfPlay::study(Studied& studied, std::span<const int> attacks) const
{
    UntimedGame& game = studied.game;
    TrainingSample sample = snapshotOf(game);
    game.settle();
    for (const int rows : attacks) {
        if (game.situation().incoming < 12)
            game.receive(rows);
    }
    studied.result = searchIn(game, m_limits);

    sample.rows = -m_loss;
    if (!isLost(studied.result))
        sample.rows =
            std::max(-m_loss, static_cast<float>(studied.result.candidates.front().value) / 100);
    const Worth chain = NetworkEvaluator(game.situation(), m_network).chainWorth(sample.chain);
    sample.rows -= static_cast<float>(chain) / worthPerRow;
    return sample;
}

} // namespace luofang
