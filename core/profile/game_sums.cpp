#include "game_sums.h"

namespace luofang {
namespace {

GameSums::Ending endingOf(const Game& game)
{
    if (!game.isOver() || game.state().outcome == Outcome::Finished)
        return GameSums::Ending::Undecided;
    return game.state().outcome == Outcome::Won ? GameSums::Ending::Won : GameSums::Ending::Lost;
}

} // namespace

GameSums GameSums::ofPlay(const Replay& replay, int seat)
{
    const Recording& recording = replay.players[seat].recording;
    Game game(recording.setup);
    Game before = game;
    GameSums sums;
    const auto count = [&](const auto& step) {
        const int placed = game.stats().pieces;
        const bool isOverGarbage = game.board().garbageRowCount() > 0;
        step();
        if (isOverGarbage)
            sums.piecesOverGarbage += game.stats().pieces - placed;
        if (placed < openingPieces && game.stats().pieces >= openingPieces)
            sums.openingAttack = game.stats().attack;
    };
    for (const Input& input : recording.inputs) {
        count([&] { game.advanceTo(input.at); });
        count([&] { game.apply(input); });
        if (input.kind == InputKind::TakeOver) {
            before = game;
            sums = {};
        }
    }
    count([&] { game.advanceTo(recording.end); });

    sums.inherited = before.stats().pieces;
    sums.pieces = game.stats().pieces - sums.inherited;
    sums.time = std::max(game.now(), Time{}) - std::max(before.now(), Time{});
    sums.isMatch = game.mode().aim == Aim::Attack;
    if (replay.players.size() > 1)
        sums.ending = endingOf(game);
    sums.attack = game.stats().attack - before.stats().attack;
    sums.garbageCleared = game.stats().garbageCleared - before.stats().garbageCleared;
    return sums;
}

void GameSums::takeReview(std::span<const ReviewedMove> moves)
{
    ReviewSummary summary;
    for (const ReviewedMove& move : moves.subspan(std::min<std::size_t>(inherited, moves.size()))) {
        summary.add(move);
        keyedPieces += move.finesse.judged ? 1 : 0;
        cleanPieces += move.finesse.judged && move.finesse.faults() == 0 ? 1 : 0;
    }
    accuracy = summary.accuracy();
    for (std::size_t flaw = 0; flaw < flawCount; ++flaw) {
        const ReviewSummary::Habit& habit = summary.habit(static_cast<Flaw>(flaw));
        habits[flaw] = {habit.moves, static_cast<float>(habit.loss)};
    }
    // A later one follows a perfect clear, and is not how the game began.
    const std::vector<PlayedOpening> openings = openingsOf(moves);
    if (inherited == 0 && !openings.empty() && openings.front().first == 0) {
        opener = openings.front().opener;
        leftOpener = openings.front().left;
    }
}

} // namespace luofang
