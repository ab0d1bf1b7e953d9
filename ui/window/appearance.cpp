#include "appearance.h"

#include "core/base/language.h"
#include "core/store/settings_store.h"
#include "ui/kit/motion.h"
#include "ui/kit/skin.h"
#include "ui/kit/theme.h"

namespace luofang {

Appearance::Appearance(SettingsStore& settings, const QString& language) : m_settings(settings)
{
    speak(language.isEmpty() ? settings.get().language : language);
    dress();
    Motion::setReduced(settings.get().look.reducedMotion);
    Skin::apply(Skin::load(settings.get().look.skin));
    connect(&m_system, &SystemScheme::changed, this, &Appearance::dress);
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
        dress();
    if (now.language != before.language)
        speak(now.language);
    Motion::setReduced(now.look.reducedMotion);
    if (now.look.skin != before.look.skin) {
        Skin::apply(Skin::load(now.look.skin));
        if (const QStringList& faults = Skin::current().faults(); !faults.isEmpty())
            emit skinFailed(faults.join("\n\n"));
    }
}

void Appearance::dress()
{
    const ThemeId chosen = m_settings.get().look.theme;
    const ThemeId systems = m_system.isDark() ? ThemeId::Ink : ThemeId::Paper;
    applyTheme(chosen == ThemeId::System ? systems : chosen);
}

void Appearance::speak(const QString& language)
{
    setLanguage(language.isEmpty() ? systemLanguage() : language);
    applyFont();
}

} // namespace luofang
