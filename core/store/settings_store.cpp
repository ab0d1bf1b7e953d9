#include "settings_store.h"

#include "settings_file.h"

namespace luofang {

SettingsStore::SettingsStore(QString path, QObject* parent)
    : QObject(parent), m_file(std::move(path), settingsFileLimit)
{
    m_wasSound = static_cast<bool>(
        m_file.peek([this](const QByteArray& bytes) { return parseSettings(bytes, m_settings); }));
    m_saved = m_settings;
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
    if (std::exchange(m_wasSound, true))
        return {};
    // Saving sets a damaged file aside and keeps its sound part, or says why it cannot.
    flush();
    QStringList notices = save(m_settings);
    m_lastTrouble = notices.join('\n');
    return notices;
}

QStringList SettingsStore::save(const Settings& settings)
{
    Settings theirs = m_saved;
    const Status status =
        m_file.change([&](const QByteArray& bytes) { return parseSettings(bytes, theirs); },
                      [&] { return formatSettings(mergedSettings(m_saved, settings, theirs)); });

    QStringList notices{m_file.takeNotice()};
    notices.removeAll(QString());
    if (status)
        m_saved = settings;
    else
        notices.append(status.error().message + '\n' +
                       tr("Changes to the settings last only until you quit."));
    return notices;
}

void SettingsStore::report(const QString& trouble)
{
    if (std::exchange(m_lastTrouble, trouble) != trouble && !trouble.isEmpty())
        emit failed(trouble);
}

} // namespace luofang
