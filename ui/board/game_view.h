#pragma once

#include "board_widget.h"
#include "figures.h"
#include "legend_panel.h"

#include <QTimer>

#include <functional>

class QLabel;

namespace luofang {

class FigurePanel;
class GarbageGauge;
class MatchFeed;
class Notice;
class PiecePanel;
class SchoolPanel;
class StreakPanel;

/// One board's picture: the well, with hold and figures to its left and the queue to its right. It
/// fills any size, and takes no focus.
class GameView : public QWidget {
    Q_OBJECT

public:
    using FigureSource = std::function<QList<Figure>(const Game&)>;

    explicit GameView(QWidget* parent = nullptr);

    void setLook(const Look& look);
    /// Shows a copy of this game, repainting only what differs from the last.
    void showGame(const Game& game);
    /// Plays an event's effects. `after` is the game that its step led to.
    void playEvent(const Event& event, const Game& after);
    /// Calls those two for a seat from now on, and runs its clock. Call it once.
    void follow(const MatchFeed* feed, Seat seat = 0);

    /// Says which figures stand beside the well. By default `Figures::of`; `{}` shows none.
    void setFigures(FigureSource source);
    /// Asks the source again.
    void refreshFigures();
    /// Keys to show under the queue.
    void setLegend(const QList<LegendPanel::Entry>& entries);
    /// A name above the well, perhaps with a seal of these characters.
    void setTitle(const QString& title, const QString& seal = {});
    /// Shows a sentence beside the well for a few seconds. An empty one takes it away.
    void say(const QString& notice);
    /// Leaves only the well and the title, for a small view among many.
    void setCompact(bool compact);
    /// Among many boards, one that is out of the round fades.
    void setFadesWhenOut(bool fades) { m_fadesWhenOut = fades; }
    /// Draws a line in the queue where one bag ends and the next begins.
    void setMarksBags(bool marks);
    /// Hides the stack, the hold and the queue, as for a pause.
    void setVeiled(bool veiled);

    [[nodiscard]] BoardWidget* board() const { return m_board; }
    [[nodiscard]] QList<Figure> figures() const;
    /// How many of the pieces to come the player sees under these rules.
    [[nodiscard]] int previewsUnder(const Rules& rules) const;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void showFollowed();
    void refreshPanels();
    void arrange();
    void arrangeSides(const WellGeometry& well, double unit);
    [[nodiscard]] bool hasGauge() const;
    void placeShade();

    // From the bottom up: effects go over the words, and under the pieces.
    FigurePanel* m_figures;
    SchoolPanel* m_school;
    LegendPanel* m_legend;
    StreakPanel* m_streaks;
    QWidget* m_margin;
    GarbageGauge* m_gauge;
    PiecePanel* m_hold;
    PiecePanel* m_queue;
    BoardWidget* m_board;
    Notice* m_notice;
    QLabel* m_title;
    QWidget* m_shade;

    std::optional<Game> m_game;
    Look m_look;
    QString m_titleText;
    QString m_titleSeal;
    bool m_veiled = false;
    bool m_compact = false;
    bool m_marksBags = false;
    bool m_fadesWhenOut = false;
    FigureSource m_figureSource = Figures::of;
    const MatchFeed* m_feed = nullptr;
    Seat m_seat = 0;
    QTimer m_clock;
};

} // namespace luofang
