#pragma once

#include "core/store/game_record.h"

#include <QImage>
#include <QTimer>
#include <QWidget>

namespace luofang {

class History;

/// The games of a table as rolled scrolls on a shelf, with the chosen one unrolled beside them.
class ScrollShelf : public QWidget {
    Q_OBJECT

public:
    ScrollShelf(History& history, QWidget* parent);

    void setGames(GameRecords games);
    void unroll(GameId id);

signals:
    void clicked(luofang::GameId id);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    [[nodiscard]] QRectF openArea() const;
    [[nodiscard]] QRectF placeOf(int index) const;
    void paintScroll();

    History& m_history;
    GameRecords m_games;
    int m_open = 0;
    QImage m_picture;
    QTimer m_soon; ///< playing a game through waits until the choice rests
};

} // namespace luofang
