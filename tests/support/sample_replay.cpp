#include "sample_replay.h"

#include "core/match/match.h"

namespace luofang::test {

Replay SampleGame::replay() const
{
    Match match(std::vector(opponent ? 2 : 1, setup));
    Time at{};
    const auto tapKey = [&](Key key) {
        for (const Input& input : tap(setup.rules, std::max(at, match.now()), key))
            match.apply(0, input);
    };
    for (int piece = 0; piece < pieces; ++piece) {
        at += pace;
        for (int step = 0; step < 4 && piece % 3 != 0; ++step)
            tapKey(piece % 3 == 1 ? Key::Left : Key::Right);
        tapKey(Key::HardDrop);
    }
    if (assisted)
        match.apply(0, {match.now(), InputKind::Assist});
    if (outcome)
        match.apply(0, Input::end(match.now(), *outcome));

    Replay replay{.players = {{name, match.recording(0)}}, .playedAt = playedAt};
    if (opponent)
        replay.players.push_back({*opponent, match.recording(1)});
    return replay;
}

} // namespace luofang::test
