#pragma once

// The grain of the paper, which also shows through every pigment.

#include <QBrush>

#include <array>
#include <cstdint>

namespace luofang {

inline constexpr int grainSize = 256;
/// Values from 0 to 255 that repeat without a seam.
using Grain = std::array<std::array<std::uint8_t, grainSize>, grainSize>;

const Grain& grain();

/// The same for each key, from 0 to 1. It places whatever should look unplanned.
double scatter(std::uint32_t key);

/// A shade and its grain: 0 is the finest, for paper, and 2 the coarsest, for pigment. The shade
/// must come from `underGrain`.
constexpr QRgb withGrain(QRgb shade, std::uint8_t value, int coarseness)
{
    const QRgb light = value >> (5 - coarseness);
    return shade + (light | light << 8U | light << 16U);
}
/// The shade that with its grain comes to `color` on average.
QRgb underGrain(QRgb color, int coarseness);

/// Paper of this colour. It is plain in the flat themes.
QBrush paperBrush(const QColor& color);
/// Flecks of this colour where a seal's paste or a block's ink did not take.
QBrush speckles(const QColor& color, double scale = 1);

} // namespace luofang
