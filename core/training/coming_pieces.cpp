#include "coming_pieces.h"

#include "core/engine/reflection.h"
#include "core/rules/randomizer.h"

#include <algorithm>

namespace luofang {
namespace {

constexpr int bagSize = pieceTypeCount;

Randomizer randomizerAfter(const Setup& setup, int draws)
{
    Randomizer randomizer(setup.rules.randomizer, setup.seed);
    while (randomizer.drawCount() < draws)
        randomizer.draw();
    return randomizer;
}

/// The pieces of the unfinished last bag, if `gone` pieces of the first came before these. Nothing
/// if bags could not have dealt them so.
std::optional<std::vector<PieceType>> lastBag(const std::vector<PieceType>& pieces, int gone)
{
    std::vector<PieceType> bag;
    for (const PieceType type : pieces) {
        if (std::ranges::count(bag, type) > 0)
            return std::nullopt;
        bag.push_back(type);
        if (++gone % bagSize == 0)
            bag.clear();
    }
    return bag;
}

/// The same by the likeliest reading: a bag starts with the held piece, or else as early as it can.
std::vector<PieceType> likelyLastBag(const Position& position)
{
    if (position.hold) {
        std::vector pieces{*position.hold};
        pieces.insert(pieces.end(), position.queue.begin(), position.queue.end());
        if (const auto bag = lastBag(pieces, 0))
            return *bag;
    }
    for (int gone = 0; gone < bagSize; ++gone) {
        if (const auto bag = lastBag(position.queue, gone))
            return *bag;
    }
    return {};
}

} // namespace

Position mirrored(Position position)
{
    for (PieceType& type : position.queue)
        type = reflected(type);
    if (position.hold)
        position.hold = reflected(*position.hold);
    if (position.board)
        position.board = reflected(*position.board);
    return position;
}

Position dealtAhead(const Setup& setup)
{
    Position position = setup.position;
    if (setup.mode.queueOnly)
        return position;
    Randomizer randomizer = randomizerAfter(setup, position.draws);
    while (std::ssize(position.queue) < 3 * bagSize || randomizer.bagLeft() != everyPiece)
        position.queue.push_back(randomizer.draw());
    position.draws = randomizer.drawCount();
    return position;
}

Position redealt(const Setup& setup, std::uint64_t seed)
{
    Position position = dealtAhead(setup);
    const bool hasBags = setup.rules.randomizer == RandomizerKind::Bag && !setup.mode.queueOnly;
    std::vector<PieceType>& queue = position.queue;
    queue.resize(hasBags ? queue.size() % bagSize : 0);
    Random random(~seed);
    for (int i = static_cast<int>(queue.size()) - 1; i > 0; --i)
        std::swap(queue[i], queue[random.below(i + 1)]);
    position.draws = 0;
    return position;
}

Position withQueue(const Setup& setup, std::vector<PieceType> queue)
{
    Position position = setup.position;
    const bool isReordered =
        queue.size() == position.queue.size() &&
        std::is_permutation(queue.begin(), queue.end(), position.queue.begin());
    const bool isWholeBags = queue.size() % bagSize == 0 && lastBag(queue, 0);
    position.queue = std::move(queue);
    if (setup.mode.queueOnly || setup.rules.randomizer != RandomizerKind::Bag ||
        (isReordered && !isWholeBags))
        return position;

    position.draws = (position.draws + bagSize - 1) / bagSize * bagSize;
    const std::vector<PieceType> begun =
        isWholeBags ? std::vector<PieceType>{} : likelyLastBag(position);
    if (begun.empty())
        return position;
    // The randomizer's next bag is spent on the order of the missing pieces.
    Randomizer randomizer = randomizerAfter(setup, position.draws);
    for (int i = 0; i < bagSize; ++i) {
        if (const PieceType type = randomizer.draw(); std::ranges::count(begun, type) == 0)
            position.queue.push_back(type);
    }
    position.draws = randomizer.drawCount();
    return position;
}

} // namespace luofang
