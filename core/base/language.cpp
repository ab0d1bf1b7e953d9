#include "language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QTranslator>

namespace luofang {
namespace {

constexpr auto translatorName = "luofang translator";

void addTranslator(const QString& file, const QString& folder)
{
    auto* translator = new QTranslator(QCoreApplication::instance());
    translator->setObjectName(translatorName);
    if (translator->load(file, folder))
        QCoreApplication::installTranslator(translator);
}

/// QTranslator's own matching gets zh_HK, zh_SG and lists that begin with English wrong.
QString languageOf(const QLocale& locale)
{
    if (locale.language() == QLocale::English)
        return "en";
    if (locale.language() != QLocale::Chinese)
        return {};
    return locale.script() == QLocale::TraditionalHanScript ? "zh_TW" : "zh_CN";
}

} // namespace

QStringList languageIds()
{
    return {"en", "zh_CN", "zh_TW"};
}

QString languageName(const QString& id)
{
    return QStringList{"English", "简体中文", "繁體中文"}.value(languageIds().indexOf(id));
}

QString matchingLanguage(const QStringList& preferred)
{
    for (const QString& name : preferred) {
        if (const QString id = languageOf(QLocale(name)); !id.isEmpty())
            return id;
    }
    return "en";
}

QString systemLanguage()
{
    return matchingLanguage(QLocale::system().uiLanguages());
}

void setLanguage(const QString& id)
{
    QLocale::setDefault(QLocale(id));
    qDeleteAll(QCoreApplication::instance()->findChildren<QTranslator*>(translatorName));
    addTranslator("qtbase_" + id, QLibraryInfo::path(QLibraryInfo::TranslationsPath));
    addTranslator(id, ":/translations");
}

QString currentLanguage()
{
    return matchingLanguage({QLocale().name()});
}

} // namespace luofang
