#pragma once

#include "scenery.h"
#include "theme.h"

#include <QImage>

#include <span>

namespace luofang {

/// Paints a scenery in blue and green, in steps as if it were stacked of pieces. Any part can be
/// painted by itself, so a large picture can change a little on each frame.
class SceneryPainter {
public:
    /// The size is in device pixels.
    SceneryPainter(Scenery scenery, QSize size, const Theme& theme);

    /// `picture` has that size, and the format RGB32.
    void paint(QImage& picture, QRect part) const;
    [[nodiscard]] QImage picture() const;

private:
    /// A mountain as it stands in the picture.
    struct Ridge {
        int tier = 0;
        int summit = 0;         ///< its step
        std::vector<int> crest; ///< for each step, in pixels from the top
    };

    [[nodiscard]] Ridge ridgeOf(const Mountain& mountain) const;
    [[nodiscard]] int footOf(int tier) const;
    [[nodiscard]] double pigmentAt(int step, int tier) const;
    /// The shades of a step from the row `top` down, along its left edge or in its body.
    void shadeStep(int step, bool isEdge, int top, std::span<QRgb> shades) const;
    [[nodiscard]] bool isInView(const Ridge& ridge, int step) const;
    [[nodiscard]] int skyAt(int step) const;

    void paintSky(QPainter& painter, const QRect& part) const;
    void paintPines(QPainter& painter, const QRect& part) const;
    void paintRiver(QPainter& painter, const QRect& part) const;
    void paintFestivity(QPainter& painter, const QRect& part) const;

    Scenery m_scenery;
    QSize m_size;
    const Theme* m_theme;
    QColor m_paper;
    int m_step;
    int m_line;                 ///< the width of an outline
    std::vector<QRgb> m_ground; ///< for each row, the colour of the paper or the water
    std::vector<QRgb> m_plainShades;
    std::vector<Ridge> m_ridges; ///< from the farthest
};

} // namespace luofang
