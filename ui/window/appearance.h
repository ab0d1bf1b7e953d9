#pragma once

#include "system_scheme.h"

namespace luofang {

class SettingsStore;
struct Settings;

/// Keeps the application's theme, skin and language as the settings say.
class Appearance : public QObject {
    Q_OBJECT

public:
    /// Applies them at once. A `language` stands in for the settings' until the player picks one.
    explicit Appearance(SettingsStore& settings, const QString& language = {});

    void chooseLanguage(const QString& language);
    /// Between English and the Chinese last used.
    void toggleLanguage();

signals:
    /// Of a skin that was chosen since the start.
    void skinFailed(const QString& message);

private:
    void dress();
    void follow(const Settings& before);
    static void speak(const QString& language);

    SettingsStore& m_settings;
    SystemScheme m_system;
};

} // namespace luofang
