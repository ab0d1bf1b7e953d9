#pragma once

#include <QCoreApplication>

class QWidget;

namespace luofang {

class Audio;
class SettingsStore;

/// Builds those tabs of the settings dialog that are forms, in the current language.
class SettingsTabs {
    Q_DECLARE_TR_FUNCTIONS(SettingsTabs)

public:
    static QWidget* handling(SettingsStore& settings, Audio& audio);
    static QWidget* look(SettingsStore& settings);
    static QWidget* well(SettingsStore& settings);
    static QWidget* games(SettingsStore& settings);
    static QWidget* soundAndLanguage(SettingsStore& settings, Audio& audio);
};

} // namespace luofang
