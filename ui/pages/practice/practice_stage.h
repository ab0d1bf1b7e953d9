#pragma once

#include "core/training/sandbox.h"
#include "ui/stage/board_stage.h"

namespace luofang {

class Audio;
class SettingsStore;

/// A sandbox on a stage, with marks and stills. It has the focus while the player plays.
class PracticeStage : public QWidget {
    Q_OBJECT

public:
    /// Where the game keys go.
    enum class Keys : std::uint8_t {
        Play,     ///< to the game
        Commands, ///< out through `commanded`
        Raw,      ///< to the widget, as key events; the game stands still
    };
    /// Who has marked the board. Later ones are drawn on top.
    enum class Layer : std::uint8_t { Target, Drill, Advice, Cursor };

    PracticeStage(SettingsStore& settings, Audio& audio, QWidget* parent = nullptr);

    [[nodiscard]] Sandbox& sandbox() { return m_sandbox; }
    [[nodiscard]] GameView& view() { return m_stage->view(); }
    [[nodiscard]] SettingsStore& settings() { return m_settings; }
    [[nodiscard]] Audio& audio() { return m_audio; }

    /// Overrides the player's choice of fewer previews, with which a puzzle could not be solved.
    void showWholeQueue();
    void setKeys(Keys keys);
    [[nodiscard]] Keys keys() const { return m_keys; }
    void setMarks(Layer layer, std::vector<Mark> marks);
    /// Shows a still in place of the sandbox and its marks, until `showSandbox`.
    void showStill(const Game& game, std::vector<Mark> marks, bool withPiece);
    void showSandbox();
    [[nodiscard]] bool showsStill() const { return m_still.has_value(); }
    /// The marks that are on the board now.
    [[nodiscard]] std::vector<Mark> marks() const;
    /// What is on the stage, without its figures.
    [[nodiscard]] QImage picture() const;
    /// The name of the player's first key for an action.
    [[nodiscard]] QString keyName(Action action) const;

signals:
    /// A key that did not go to the game.
    void commanded(luofang::Action action);
    void pauseChanged();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    struct Still {
        Game game;
        std::vector<Mark> marks;
        bool withPiece = false;
    };

    void onPressed(Action action, Millis age);
    void applySettings();
    void present();
    void markUp(GameView& view) const;
    [[nodiscard]] const Game& shown() const { return m_still ? m_still->game : m_sandbox.game(); }
    [[nodiscard]] QList<Figure> figures() const;

    SettingsStore& m_settings;
    Audio& m_audio;
    Sandbox m_sandbox;
    StillFeed m_feed;
    BoardStage* m_stage;
    Keys m_keys = Keys::Play;
    std::array<std::vector<Mark>, indexOf(Layer::Cursor) + 1> m_layers;
    std::optional<Still> m_still;
};

} // namespace luofang
