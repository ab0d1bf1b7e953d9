#pragma once

#include <QObject>

namespace luofang {

class SettingsStore;
struct Settings;

/// Keeps the application's theme and language as the settings say.
class Appearance : public QObject {
    Q_OBJECT

public:
    /// Applies them at once. A `language` stands in for the settings' until the player picks one.
    explicit Appearance(SettingsStore& settings, const QString& language = {});

    void chooseLanguage(const QString& language);
    /// Between English and the Chinese last used.
    void toggleLanguage();

private:
    void follow(const Settings& before);
    static void speak(const QString& language);

    SettingsStore& m_settings;
};

} // namespace luofang
