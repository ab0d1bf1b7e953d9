#pragma once

#include <QWidget>

#include <optional>

namespace luofang {

class GameReviewer;

/// The health of the stack over a game, with a dot for each move that was not sound. Clicking or
/// dragging picks a move.
class ReviewGraph : public QWidget {
    Q_OBJECT

public:
    explicit ReviewGraph(QWidget* parent = nullptr);

    /// The reviewer must live until the next call. -1: no move is current.
    void showReview(const GameReviewer* reviewer, int current);
    /// Where a reviewed move is drawn.
    [[nodiscard]] QPointF pointOf(int move) const;

    [[nodiscard]] QSize sizeHint() const override { return {400, 130}; }
    [[nodiscard]] QSize minimumSizeHint() const override { return {160, 56}; }

signals:
    void picked(int move);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    [[nodiscard]] QRectF plot() const;
    [[nodiscard]] std::optional<int> moveAt(double x, bool preferDots) const;
    void paintTimes(QPainter& painter) const;
    void paintCurve(QPainter& painter) const;
    void paintDots(QPainter& painter) const;

    const GameReviewer* m_reviewer = nullptr;
    int m_current = -1;
};

} // namespace luofang
