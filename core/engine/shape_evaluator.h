#pragma once

#include "evaluator.h"

namespace luofang {

/// The ways in which the bot stacks where the network does not apply.
enum class Style : std::uint8_t {
    Clean,    ///< stays low and takes any line
    Quads,    ///< keeps a well open
    Dig,      ///< uncovers garbage
    Grounded, ///< keeps the middle high, since pieces cannot fly
};

inline constexpr std::array allStyles{Style::Clean, Style::Quads, Style::Dig, Style::Grounded};

Style styleFor(const Situation& situation);

/// What a `ShapeEvaluator` weighs. Most are the `BoardFeatures` of the same name.
enum class Term : std::uint8_t {
    Holes,
    Caves,
    Overhangs,
    HoleRows,
    Covering,
    Bumpiness,
    RowTransitions,
    Climbs,
    WellCells,
    SideWellCells,
    DeepWells,
    ReadyRows, ///< up to four
    Height,
    Danger, ///< the square of the height above a third of the well, as if that had 20 rows
    Line,   ///< cleared by anything but a quad
    Quad,
    GarbageRow, ///< cleared
};

/// A `Value` for each `Term`.
using ShapeWeights = std::array<Value, indexOf(Term::GarbageRow) + 1>;

/// The best weights known; `luofang-tune shape` looks for better ones.
const ShapeWeights& tunedWeights(Style style);

/// Judges any well by a weighted sum of its features.
class ShapeEvaluator final : public Evaluator {
public:
    ShapeEvaluator(const ShapeWeights& weights, const FieldSize& field)
        : m_weights(weights), m_visibleRows(field.height)
    {
    }

    void expect(std::span<const PieceType> /*queue*/, PieceSet /*bag*/) override {}
    [[nodiscard]] Worth reward(const Gain& gain, const Stack& stack,
                               const SideState& side) const override;
    [[nodiscard]] Worth prospects(const Stack& stack, const SideState& side) const override;
    [[nodiscard]] int patience() const override { return 1024; }

private:
    [[nodiscard]] Worth weigh(Term term, int amount) const
    {
        return m_weights[indexOf(term)] * amount * worthPerValue;
    }

    ShapeWeights m_weights;
    int m_visibleRows;
};

} // namespace luofang
