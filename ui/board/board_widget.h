#pragma once

#include "board_effects.h"
#include "core/game/game.h"
#include "core/store/settings.h"
#include "mark.h"
#include "stack_buffer.h"

#include <QBasicTimer>
#include <QWidget>

namespace luofang {

/// Paints a well. The stack lives in a back buffer; the piece, its ghost, marks and effects go over
/// it. Only what changed is repainted, and a timer runs only while an effect does.
class BoardWidget : public QWidget {
    Q_OBJECT

public:
    explicit BoardWidget(QWidget* parent = nullptr);

    void setLook(const Look& look);
    void showGame(const Game& game);
    /// `gain` is what a lock is called out with.
    void playEvent(const Event& event, const QString& gain = {});
    void setVeiled(bool veiled);
    void setMarks(std::vector<Mark> marks);
    /// False hides the piece in play and its ghost.
    void setPieceVisible(bool visible);

    /// The cell under a point of the widget, for painting with the mouse.
    [[nodiscard]] std::optional<Point> cellAt(QPointF position) const;
    /// The well as it would lie in this much room, given in the widget's own units.
    [[nodiscard]] WellGeometry wellWithin(QSizeF room) const;

    /// Effects reach past the walls, and whoever owns that ground paints them there. Call-outs
    /// stand in `room`. All of this is in the widget's own units.
    void setMargin(const QRect& room);
    void paintMargin(QPainter& painter, const QRect& area);
    /// Without it, the waiting garbage must be shown elsewhere.
    void setMeterShown(bool shown);

signals:
    void marginChanged(const QRect& area);

protected:
    void paintEvent(QPaintEvent* event) override;
    void timerEvent(QTimerEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    /// What is painted over the stack.
    struct Overlay {
        Cell cell = Cell::Empty;
        std::optional<Cells> piece;
        std::optional<Cells> ghost;
        int lockShade = 0; ///< how far the lock delay has run, in steps
        int countdown = 0;

        friend bool operator==(const Overlay&, const Overlay&) = default;
    };

    [[nodiscard]] Overlay overlay() const;
    [[nodiscard]] QRegion areaOf(const Overlay& overlay) const;
    [[nodiscard]] Board shownBoard() const;
    bool rebuildIfStale();
    QRegion updateBuffer();
    void refresh();
    [[nodiscard]] QRect pixelsOf(const QRect& area) const;
    void moveEffects();
    void updatePixels(const QRegion& pixels);
    void paintPart(QPainter& painter, const QRect& asked);
    void paintOverlay(QPainter& painter);

    std::optional<Game> m_game;
    Look m_look;
    bool m_veiled = false;
    bool m_pieceVisible = true;
    bool m_meterShown = true;
    std::vector<Mark> m_marks;

    WellGeometry m_geometry;
    Tiles m_tiles;
    StackBuffer m_buffer;
    Overlay m_overlay;
    BoardEffects m_effects;
    QBasicTimer m_animation;
};

} // namespace luofang
