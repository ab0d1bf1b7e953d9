#pragma once

#include "learner.h"
#include "options.h"
#include "untimed_game.h"

namespace luofang {

/// Makes samples. It plays under made-up attacks, and now and then badly on purpose, since the
/// search also asks the network about the positions that it should avoid.
class SelfPlay {
public:
    /// Some games start from one of `boards`. They and the network must outlive it.
    SelfPlay(const Network& network, const Rules& rules, std::span<const Board> boards,
             const Options& options, std::uint64_t seed);

    std::vector<Siblings> take(std::size_t count);

private:
    /// A game, and what the search found in it.
    struct Studied {
        UntimedGame game;
        SearchResult result;
    };

    Siblings next();
    void restart();
    [[nodiscard]] SearchResult searchIn(const UntimedGame& game, const Limits& limits) const;
    std::optional<UntimedGame> branch(int pieces, bool strays);
    std::vector<int> drawAttacks();
    TrainingSample study(Studied& studied, std::span<const int> attacks) const;

    const Network& m_network;
    Rules m_rules;
    std::span<const Board> m_boards;
    Limits m_limits;
    float m_loss;
    int m_peacePercent; ///< of the games
    int m_patience;
    Random m_random;
    Studied m_now{{{}, 0}};
    int m_turnsLeft = 0;
    int m_pressure = 0; ///< the chance in percent of one more attack
    int m_strayPercent = 0;
};

} // namespace luofang
