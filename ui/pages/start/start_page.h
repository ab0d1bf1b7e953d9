#pragma once

#include "core/base/job_queue.h"
#include "core/match/series.h"
#include "player_standing.h"
#include "ui/kit/page.h"

#include <QTimer>

class QPushButton;

namespace luofang {

class Audio;
class History;
class MenuEntry;
class SettingsStore;

/// The title and a few entries, each with a line about this player. Enter plays.
class StartPage : public Page {
    Q_OBJECT

public:
    /// The first six are the entries.
    enum class Destination : std::uint8_t {
        Play,
        Choice,
        Learn,
        Daily,
        Versus,
        Records,
        Practice,
        Network,
        Settings,
        Language,
        Continue, ///< in place of `Play`
        Tutorial, ///< in place of `Learn`
    };

    StartPage(SettingsStore& settings, History& history, Audio& audio, QWidget* parent = nullptr);

    /// Offers to continue the game of this title, or with an empty one none.
    void setWaitingGame(const QString& title);
    void setWaitingMatch(std::optional<Series> score);
    /// As last read, which is soon after the page is shown.
    [[nodiscard]] const std::optional<PlayerStanding>& standing() const { return m_standing; }
    /// Reads it again in the background.
    void readStanding();

signals:
    void destinationChosen(luofang::StartPage::Destination destination);
    void standingChanged();

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    void go(Destination destination);
    void refresh();
    void arrange();
    [[nodiscard]] QString playLine() const;
    [[nodiscard]] QString learnLine() const;
    [[nodiscard]] QString dailyLine() const;
    [[nodiscard]] QString versusLine() const;

    SettingsStore& m_settings;
    std::vector<MenuEntry*> m_entries;
    std::vector<QPushButton*> m_links;
    QString m_waitingGame;
    std::optional<Series> m_waitingMatch;
    std::optional<PlayerStanding> m_standing;
    QTimer m_soon;
    JobQueue m_reader;
};

} // namespace luofang
