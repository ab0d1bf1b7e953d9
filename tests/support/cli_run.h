#pragma once

#include <QJsonValue>
#include <QStringList>

namespace luofang::test {

struct CliRun {
    int status = -1; ///< also if it crashed or hung
    QByteArray output{};
    QString errors{};
    QJsonValue json{}; ///< the output's object

    QJsonValue operator[](const char* name) const { return json[QLatin1String(name)]; }
};

/// Runs `luofang-cli` to its end.
CliRun runCli(const QStringList& words, const QByteArray& input = {});

} // namespace luofang::test
