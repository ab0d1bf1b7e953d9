#pragma once

// Runs the shared case files whose lines give `args` for luofang-cli and `expect`, a part of what
// it prints. Call `addSharedCases` in a test's data function and `runSharedCase` in the test.

#include "cli_run.h"
#include "stored_files.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

#include <algorithm>

namespace luofang::test {

/// An object may have more fields, a list has the same length, and cells come in any order.
inline bool isPartOf(const QJsonValue& expected, const QJsonValue& actual)
{
    if (expected.isObject()) {
        return actual.isObject() &&
               std::ranges::all_of(expected.toObject().keys(), [&](const QString& key) {
                   if (key != "cells")
                       return isPartOf(expected[key], actual[key]);
                   const QVariantList wanted = expected[key].toArray().toVariantList();
                   return std::ranges::is_permutation(wanted,
                                                      actual[key].toArray().toVariantList());
               });
    }
    if (!expected.isArray())
        return expected == actual;
    bool matches = actual.isArray() && actual.toArray().size() == expected.toArray().size();
    for (qsizetype i = 0; matches && i < expected.toArray().size(); ++i)
        matches = isPartOf(expected[i], actual[i]);
    return matches;
}

/// A row for each line of a file such as "cases/typed.jsonl". Skips the test if it is not there.
inline void addSharedCases(const QString& name)
{
    QTest::addColumn<QJsonObject>("sharedCase");
    if (!QFile::exists(sharedPath(name)))
        QSKIP("The shared cases are not here.");
    for (const QJsonObject& line : jsonLines(sharedPath(name)))
        QTest::newRow(qUtf8Printable(line["name"].toString())) << line;
}

inline void runSharedCase()
{
    QFETCH(QJsonObject, sharedCase);
    QVERIFY(sharedCase.contains("args") && sharedCase.contains("expect"));
    const CliRun run = runCli(sharedCase.value("args").toVariant().toStringList());
    QVERIFY2(run.status == 0, qPrintable(run.errors));
    const QJsonObject expected = sharedCase.value("expect").toObject();
    QVERIFY2(isPartOf(expected, run.json),
             QByteArray("Expected " + QJsonDocument(expected).toJson(QJsonDocument::Compact) +
                        " in " + run.output));
}

} // namespace luofang::test
