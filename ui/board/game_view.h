#pragma once

#include "board_widget.h"

namespace luofang {

class GameController;

/// A named value beside the well.
struct Figure {
    enum class Tone : std::uint8_t { Plain, Good, Bad };

    QString label;
    QString value;
    Tone tone = Tone::Plain;

    friend bool operator==(const Figure&, const Figure&) = default;
};

/// One player's stage: the well, with hold and figures to its left and the queue to its right. It
/// fills any size, and takes no focus.
class GameView : public QWidget {
    Q_OBJECT

public:
    using FigureSource = std::function<QList<Figure>(const Game&)>;

    explicit GameView(QWidget* parent = nullptr);

    void setLook(const Look& look);
    /// Shows a copy of this game, repainting only what differs from the last.
    void showGame(const Game& game);
    /// Plays an event's effects.
    void playEvent(const Event& event);
    /// Calls those two for a seat from now on, and runs its clock. Call it once.
    void follow(const GameController* controller, int seat = 0);

    /// Says which figures stand beside the well. By default those that suit the game's mode.
    void setFigures(FigureSource source);
    /// A name above the well.
    void setTitle(const QString& title);
    /// Hides the stack, the hold and the queue, as for a pause.
    void setVeiled(bool veiled);

    [[nodiscard]] BoardWidget* board() const;
};

} // namespace luofang
