#pragma once

#include "core/base/job_queue.h"
#include "json_store.h"
#include "settings.h"
#include "user_files.h"

#include <QObject>

namespace luofang {

/// The settings and their file. Only what changed here is written, so that two running copies keep
/// each other's changes.
class SettingsStore : public QObject {
    Q_OBJECT

public:
    /// Reads the file, if there is one.
    explicit SettingsStore(QString path = settingsPath(), QObject* parent = nullptr);

    [[nodiscard]] const Settings& get() const { return m_settings; }
    /// A change applies at once, and is saved in the background.
    void update(const std::function<void(Settings&)>& change);
    /// Waits for the saving, as the destructor does.
    void flush() { m_writer.wait(); }
    /// What the player must be told about the file as it was found. It is put into words only now,
    /// since the language comes from the settings.
    QStringList takeNotices();

signals:
    void changed(const luofang::Settings& before);
    /// Saving met with trouble. The same trouble is not reported twice in a row.
    void failed(const QString& message);

private:
    /// Returns what the player must be told.
    QStringList save(const Settings& settings);
    void report(const QString& trouble);

    JsonStore m_file; ///< the writer's own after loading
    Settings m_settings;
    bool m_wasSound = true;
    QString m_lastTrouble;
    Settings m_saved; ///< `m_settings` as last read or written; the writer's own after loading
    JobQueue m_writer;
};

} // namespace luofang
