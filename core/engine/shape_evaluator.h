#pragma once

#include "evaluator.h"

namespace luofang {

/// The ways in which the bot stacks where the network does not apply.
enum class StackingStyle : std::uint8_t {
    Clean,    ///< stays low and takes any line
    Quads,    ///< keeps a well open
    Dig,      ///< uncovers garbage
    Grounded, ///< keeps the middle high, since pieces cannot fly
    Sprint,   ///< keeps a well open at a wall, and nothing over the last line of the goal
};

inline constexpr std::array allStyles{StackingStyle::Clean, StackingStyle::Quads,
                                      StackingStyle::Dig, StackingStyle::Grounded,
                                      StackingStyle::Sprint};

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
    Value readyRows = 0;  ///< up to four
    Value innerWell = 0;  ///< if the lowest column is at neither wall
    Value spareCells = 0; ///< above the lines that are left to the goal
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
    ShapeEvaluator(const ShapeWeights& weights, const Situation& situation)
        : m_weights(weights), m_visibleRows(situation.rules.field.height),
          m_linesLeft(weights.spareCells != 0 ? situation.linesLeft : 0)
    {
    }

    void expect(std::span<const PieceType> /*queue*/, PieceSet /*bag*/) override {}
    [[nodiscard]] Worth reward(const PlacementGain& gain, const Stack& stack,
                               const SideState& side) const override;
    void foresee(std::span<const Standing> positions, std::span<Worth> prospects) override;
    [[nodiscard]] int patience() const override { return 1024; }

private:
    [[nodiscard]] Worth prospectsOf(const Stack& stack, const SideState& side) const;

    ShapeWeights m_weights;
    int m_visibleRows;
    int m_linesLeft; ///< 0: no goal, or none that the style heeds
};

} // namespace luofang
