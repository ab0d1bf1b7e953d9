#pragma once

#include <QColor>
#include <QPixmap>
#include <QWidget>

class QPainter;

namespace luofang {

/// The print of a seal. Up to four Chinese characters stand in columns from the right; any other
/// text lies in one line.
struct Seal {
    enum class Shape : std::uint8_t { Square, Round };
    enum class Cut : std::uint8_t {
        Sunken, ///< the characters are paper in a block of colour
        Raised, ///< they and a border are in colour
    };

    QString text;
    Shape shape = Shape::Square;
    Cut cut = Cut::Sunken;
    double tilt = 0; ///< in degrees
    QColor color;    ///< none: the theme's

    /// Its width over its height.
    [[nodiscard]] double aspect() const;
    /// The seal is this many pixels high, and the picture has room for its tilt.
    [[nodiscard]] QPixmap picture(int height) const;
    void draw(QPainter& painter, QPointF centre, double height) const;
    /// As it comes down on the paper, which it has reached at a `progress` of 1.
    void stamp(QPainter& painter, QPointF centre, double height, double progress) const;

    /// How much larger it is at first while it is stamped.
    static constexpr double raisedSize = 1.3;
};

/// A seal by itself, in a layout.
class SealLabel : public QWidget {
public:
    SealLabel(Seal seal, int height);

    void setSeal(Seal seal, int height);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Seal m_seal;
    int m_height = 0;
};

} // namespace luofang
