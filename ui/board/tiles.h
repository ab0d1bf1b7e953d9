#pragma once

#include "ui/kit/theme.h"

#include <QImage>

namespace luofang {

/// The pictures of single cells at one size, in device pixels. Each is painted when first needed.
class Tiles {
public:
    struct Style {
        ThemeId theme = ThemeId::Ink;
        int size = 1;
        bool patterns = false;
        bool grid = false;

        friend bool operator==(const Style&, const Style&) = default;
    };

    enum class Kind : std::uint8_t {
        Block,  ///< with a clear background
        Ghost,  ///< likewise
        InWell, ///< opaque, on the well's background; also of an empty cell
    };

    void setStyle(const Style& style);
    [[nodiscard]] const Style& style() const { return m_style; }
    const QImage& picture(Kind kind, Cell cell);

private:
    Style m_style;
    std::array<std::array<QImage, 9>, 3> m_pictures;
};

/// Makes the painter's units device pixels, so that tiles meet without seams at any scale factor.
void useDevicePixels(QPainter& painter);

} // namespace luofang
