#include "settings_store.h"

#include "files.h"
#include "settings_file.h"

#include <QFileInfo>

namespace luofang {
namespace {

Status readSettingsFile(const QString& path, Settings& settings)
{
    if (!QFileInfo::exists(path))
        return Done{};
    const Result<QByteArray> bytes = readFile(path, settingsFileLimit);
    if (!bytes)
        return bytes.error();
    Status status = parseSettings(*bytes, settings);
    if (!status && status.error().kind == Error::Kind::Newer)
        return inFile(path, status.error());
    return status;
}

} // namespace

SettingsStore::SettingsStore(QString path, QObject* parent)
    : QObject(parent), m_path(std::move(path))
{
    const Status status = readSettingsFile(m_path, m_settings);
    m_saved = m_settings;
    if (!status) {
        // Saving sets a damaged file aside and keeps its sound part, or says why it cannot.
        m_notices = save(m_settings);
        m_lastTrouble = m_notices.join('\n');
    }
}

void SettingsStore::update(const std::function<void(Settings&)>& change)
{
    const Settings before = m_settings;
    change(m_settings);
    if (m_settings == before)
        return;
    m_writer.supersede([this, settings = m_settings] {
        m_writer.reply([this, trouble = save(settings).join('\n')] { report(trouble); });
    });
    emit changed(before);
}

QStringList SettingsStore::takeNotices()
{
    return std::exchange(m_notices, {});
}

QStringList SettingsStore::save(const Settings& settings)
{
    const auto notSaved = [](const QString& cause) {
        return cause + '\n' + tr("Changes to the settings last only until you quit.");
    };

    const auto lock = lockForChange(m_path);
    if (!lock)
        return {notSaved(lock.error().message)};

    QStringList notices;
    Settings theirs = m_saved;
    if (const Status read = readSettingsFile(m_path, theirs); !read) {
        if (read.error().kind != Error::Kind::Invalid)
            return {notSaved(read.error().message)};
        const Result<QString> kept = setAside(m_path, read.error().message);
        if (!kept)
            return {notSaved(kept.error().message)};
        notices.append(*kept);
    }

    const Settings merged = mergedSettings(m_saved, settings, theirs);
    if (const Status written = writeFile(m_path, formatSettings(merged)))
        m_saved = settings;
    else
        notices.append(notSaved(written.error().message));
    return notices;
}

void SettingsStore::report(const QString& trouble)
{
    if (std::exchange(m_lastTrouble, trouble) != trouble && !trouble.isEmpty())
        emit failed(trouble);
}

} // namespace luofang
