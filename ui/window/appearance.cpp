#include "appearance.h"

#include "core/base/language.h"
#include "core/store/settings_store.h"
#include "ui/kit/theme.h"

namespace luofang {

Appearance::Appearance(SettingsStore& settings, const QString& language) : m_settings(settings)
{
    applyTheme(settings.get().look.theme);
    speak(language.isEmpty() ? settings.get().language : language);
    connect(&settings, &SettingsStore::changed, this, &Appearance::follow);
}

void Appearance::chooseLanguage(const QString& language)
{
    const QString before = currentLanguage();
    m_settings.update([&](Settings& settings) {
        settings.language = language;
        for (const QString& id : {before, language}) {
            if (id.startsWith("zh"))
                settings.chineseLanguage = id;
        }
    });
    if (currentLanguage() != language)
        speak(language);
}

void Appearance::toggleLanguage()
{
    QStringList candidates{m_settings.get().chineseLanguage, systemLanguage(), "zh_CN"};
    candidates.removeIf([](const QString& id) { return !id.startsWith("zh"); });
    chooseLanguage(currentLanguage() == "en" ? candidates.first() : "en");
}

void Appearance::follow(const Settings& before)
{
    const Settings& now = m_settings.get();
    if (now.look.theme != before.look.theme)
        applyTheme(now.look.theme);
    if (now.language != before.language)
        speak(now.language);
}

void Appearance::speak(const QString& language)
{
    setLanguage(language.isEmpty() ? systemLanguage() : language);
    applyFont(currentLanguage());
}

} // namespace luofang
