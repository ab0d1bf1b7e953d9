#pragma once

#include "motion.h"
#include "scenery_painter.h"

#include <QTimer>
#include <QWidget>

namespace luofang {

/// What lies behind every page: paper with a landscape on it, or what the player chose instead.
class Backdrop : public QWidget {
    Q_OBJECT

public:
    explicit Backdrop(QWidget* parent = nullptr);

    /// Call it too when the skin has changed.
    void setLook(const Look& look);
    void showScenery(Scenery scenery);
    /// The same, but it is brushed in from the left.
    void sweepTo(Scenery scenery);
    /// Sweeps gold across the whole window, and then the scenery again.
    void celebrate();

protected:
    void paintEvent(QPaintEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    [[nodiscard]] bool showsLandscape() const;
    [[nodiscard]] QSize pixelSize() const;
    [[nodiscard]] QImage skinPicture() const;
    void forgetPicture();
    void beginSweep(Scenery scenery, Millis length);
    void sweepOn();

    Look m_look;
    Scenery m_scenery = Scenery::quiet();
    QImage m_picture;
    std::optional<SceneryPainter> m_brush; ///< during a sweep
    double m_swept = 0;
    Motion m_sweep{[this] { sweepOn(); }};
    QTimer m_festivity;
};

/// Gives the backdrop behind a widget a scenery, for as long as that widget is shown.
class SceneryClaim : public QObject {
public:
    SceneryClaim(QWidget& widget, Scenery scenery);

    void show(const Scenery& scenery);
    void sweepTo(const Scenery& scenery);
    void celebrate();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    [[nodiscard]] Backdrop* backdrop() const;

    QWidget& m_widget;
    Scenery m_scenery;
};

} // namespace luofang
