#pragma once

#include "evaluator.h"

namespace luofang {

/// The ways in which the bot stacks where the network does not apply.
enum class StackingStyle : std::uint8_t {
    Clean,    ///< stays low and takes any line
    Quads,    ///< keeps a well open
    Dig,      ///< uncovers garbage
    Grounded, ///< keeps the middle high, since pieces cannot fly
};

inline constexpr std::array allStyles{StackingStyle::Clean, StackingStyle::Quads,
                                      StackingStyle::Dig, StackingStyle::Grounded};

StackingStyle styleFor(const Situation& situation);

/// The `Value` of one of each thing. Most are the `BoardFeatures` of the same name.
struct ShapeWeights {
    Value holes = 0;
    Value caves = 0;
    Value overhangs = 0;
    Value holeRows = 0;
    Value covering = 0;
    Value bumpiness = 0;
    Value rowTransitions = 0;
    Value climbs = 0;
    Value wellCells = 0;
    Value sideWellCells = 0;
    Value deepWells = 0;
    Value readyRows = 0; ///< up to four
    Value height = 0;
    Value danger =
        0;          ///< the square of the height above a third of the well, as if that had 20 rows
    Value line = 0; ///< cleared by anything but a quad
    Value quad = 0;
    Value garbageRow = 0; ///< cleared
};

/// The best weights known; `luofang-tune shape` looks for better ones.
const ShapeWeights& tunedWeights(StackingStyle style);

/// Evaluates any well by a weighted sum of its features.
class ShapeEvaluator final : public Evaluator {
public:
    ShapeEvaluator(const ShapeWeights& weights, const FieldSize& field)
        : m_weights(weights), m_visibleRows(field.height)
    {
    }

    void expect(std::span<const PieceType> /*queue*/, PieceSet /*bag*/) override {}
    [[nodiscard]] Worth reward(const PlacementGain& gain, const Stack& stack,
                               const SideState& side) const override;
    [[nodiscard]] Worth prospects(const Stack& stack, const SideState& side) const override;
    [[nodiscard]] int patience() const override { return 1024; }

private:
    ShapeWeights m_weights;
    int m_visibleRows;
};

} // namespace luofang
