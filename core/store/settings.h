#pragma once

#include "core/game/input.h"

#include <QByteArray>
#include <QMap>
#include <QStringList>

namespace luofang {

/// Ink is the night and Paper the day of one look, and `System` is whichever the desktop asks for.
enum class ThemeId : std::uint8_t { Ink, Paper, Console, HighContrast, System };

/// What lies behind the well. The last two are for streaming.
enum class Background : std::uint8_t { Landscape, Plain, Green };

/// Which figures stand beside the well in solo play. The one that a mode is played for always does.
struct ShownFigures {
    bool best = true;
    bool lines = true;
    bool level = true;
    bool time = true;
    bool pace = false;
    bool keys = false;
    bool school = true; ///< those that players of Retro and of Master watch

    friend bool operator==(const ShownFigures&, const ShownFigures&) = default;
};

/// How the game is drawn.
struct Look {
    ThemeId theme = ThemeId::System;
    bool patterns = false; ///< each piece has its own mark, for colour-blind players
    bool reducedMotion = false;
    bool ghost = true;
    bool grid = true;
    int previews = 6; ///< at most; the rules may show fewer
    bool sideways = false;
    bool legend = true;
    int ghostStrength = 60; ///< in percent, like the next two
    int boardSize = 100;
    int effectStrength = 100;
    Background background = Background::Landscape;
    ShownFigures figures;
    QString skin; ///< a folder; empty: none

    static constexpr int faintestGhost = 10;
    static constexpr int smallestBoard = 50;

    friend bool operator==(const Look&, const Look&) = default;
};

struct SoundSettings {
    bool muted = false;
    int effectsVolume = 70; ///< 0 to 100, like the music's
    bool music = true;
    int musicVolume = 50;

    friend bool operator==(const SoundSettings&, const SoundSettings&) = default;
};

/// What a key or a button can be bound to. The first eight are the game's `Key`s, in their order.
enum class Action : std::uint8_t {
    Left,
    Right,
    SoftDrop,
    Clockwise,
    Anticlockwise,
    HalfTurn,
    Hold,
    HardDrop,
    Pause,
    Restart,
    Leave,
    Hint,
    Undo,
    Redo,
    NewBag,
};
inline constexpr int actionCount = 15;

constexpr std::optional<Key> keyOf(Action action)
{
    return indexOf(action) < allKeys.size() ? std::optional{allKeys[indexOf(action)]}
                                            : std::nullopt;
}

/// For each action, the names of its keys or buttons. Keys go by their place on the keyboard, under
/// the W3C's names ("KeyZ", "ArrowLeft"), and buttons by SDL's ("a", "dpleft").
using Bindings = std::array<QStringList, actionCount>;

struct Controls {
    Bindings keys;                    ///< for playing alone
    std::array<Bindings, 2> duelKeys; ///< for two players at one keyboard, by seat
    Bindings pad;

    static Controls defaults();
    friend bool operator==(const Controls&, const Controls&) = default;
};

enum class OpponentKind : std::uint8_t { Computer, Human, Program };

struct VersusSettings {
    OpponentKind opponent = OpponentKind::Computer;
    int level = 3;       ///< the computer's, 1 to 10
    QString program;     ///< the command line of a bot that speaks TBP
    int programMs = 500; ///< its thinking time for each piece
    int firstTo = 2;
    int computers = 1;    ///< 1 to 7
    bool watches = false; ///< one more computer takes the player's seat
    int pace = 0;         ///< the computer's, in pieces a minute; 0 for its level's own
    QString rules = QStringLiteral("modern"); ///< as in `Settings`
    /// For a round that was saved as a replay of version 1, which does not hold it: the score
    /// before the round with this seed.
    std::array<int, 2> wins{};
    std::uint64_t roundSeed = 0;

    friend bool operator==(const VersusSettings&, const VersusSettings&) = default;
};

/// Everything that the player has chosen.
struct Settings {
    QString language;        ///< one of `languageIds`; empty: the system's
    QString chineseLanguage; ///< the Chinese that the toggle goes to; empty: the system's or zh_CN
    QString playerName;
    QStringList onlineNames; ///< those that are the player's own in other games' replays
    QString rules = QStringLiteral("modern"); ///< a built-in id, or the path of a rule file
    QString mode = QStringLiteral("marathon");
    QMap<QString, int> startSpeeds; ///< by rule set id
    Handling handling;
    Controls controls = Controls::defaults();
    Look look;
    SoundSettings sound;
    VersusSettings versus;
    int digMessiness = 100;      ///< see `Mode::messiness`
    bool showFinesse = false;    ///< count finesse faults beside the well
    bool hideShortGames = false; ///< in the history
    QByteArray windowGeometry;

    friend bool operator==(const Settings&, const Settings&) = default;
};

} // namespace luofang
