#pragma once

#include "core/base/job_queue.h"
#include "core/formats/import/imported_match.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QProgressBar;
class QPushButton;
class QTreeWidget;

namespace luofang {

class SettingsStore;

/// Reads other games' replays in the background, lists their rounds, asks once which name is the
/// player's, and hands the games over to be kept.
class ImportDialog : public QDialog {
    Q_OBJECT

public:
    /// Paths of files or folders, or a replay's text.
    ImportDialog(const QStringList& sources, SettingsStore& settings, QWidget* parent);
    ~ImportDialog() override;

    void done(int result) override;

signals:
    /// The dialog has closed when one of these comes.
    void watchRequested(const luofang::Replay& replay);
    void reviewRequested(const luofang::Replay& replay);
    /// The matches are to be kept, with the boards of these names first. It comes once.
    void storeRequested(const std::vector<luofang::ImportedMatch>& matches,
                        const QStringList& ownNames);

private:
    void layOut();
    void read(const QStringList& sources);
    void offerNames();
    void showRounds();
    /// Says whether it can be watched.
    bool addRound(int match, int round);
    void store();
    void handOver(void (ImportDialog::*signal)(const Replay&));
    [[nodiscard]] QStringList ownNames() const;
    [[nodiscard]] std::optional<Replay> chosenRound() const;

    SettingsStore& m_settings;
    std::vector<ImportedMatch> m_matches;
    QStringList m_errors; ///< of whole files
    bool m_read = false;
    bool m_stored = false;

    QProgressBar* m_progress;
    QLabel* m_summary;
    QLabel* m_question;
    QComboBox* m_names;
    QTreeWidget* m_rounds;
    QLabel* m_trouble;
    QPushButton* m_watch;
    QPushButton* m_review;
    std::atomic<bool> m_cancelled = false;
    JobQueue m_reader;
};

} // namespace luofang
