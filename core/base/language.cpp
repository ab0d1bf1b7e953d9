#include "language.h"

#include <QCoreApplication>
#include <QDir>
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
    QString found;
    for (const QString& id : languageIds()) {
        const QLocale ours(id);
        if (ours.language() == locale.language() &&
            (found.isEmpty() || ours.script() == locale.script()))
            found = id;
    }
    return found;
}

} // namespace

QStringList languageIds()
{
    static const QStringList ids = [] {
        QStringList found{"en"};
        for (const QFileInfo& file : QDir(":/translations").entryInfoList())
            found.append(file.baseName());
        found.removeDuplicates();
        return found;
    }();
    return ids;
}

QString languageName(const QString& id)
{
    //: Not a translation: the name of this catalogue's language, in that language.
    constexpr const char* english = QT_TRANSLATE_NOOP("Language", "English");
    QTranslator translator;
    const QString name = translator.load(id, ":/translations")
                             ? translator.translate("Language", english)
                             : QString();
    return name.isEmpty() ? (id == "en" ? english : QLocale(id).nativeLanguageName()) : name;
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

QString dataText(const QString& english)
{
    return QCoreApplication::translate("Data", english.toUtf8().constData());
}

} // namespace luofang
