#pragma once

#include <QLocale>
#include <QStringList>

namespace luofang {

/// Those that have a catalogue under translations/, English first.
QStringList languageIds();

/// A language's name in that language.
QString languageName(const QString& id);

/// Ours for the first of the user's preferred languages that we have; else English.
QString matchingLanguage(const QStringList& preferred);
QString systemLanguage();

/// Switches every string, Qt's own included, and the default locale.
void setLanguage(const QString& id);
QString currentLanguage();

/// A text of one of the data files under resources/, in the current language.
QString dataText(const QString& english);

} // namespace luofang
