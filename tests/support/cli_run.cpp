#include "cli_run.h"

#include "test_paths.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>

namespace luofang::test {

CliRun runCli(const QStringList& words, const QByteArray& input)
{
    QProcess process;
    process.start(programPath("luofang-cli"), words);
    process.write(input);
    process.closeWriteChannel();
    if (!process.waitForFinished(900'000) || process.exitStatus() != QProcess::NormalExit)
        return {};
    const QByteArray output = process.readAllStandardOutput();
    return {process.exitCode(), output, QString::fromUtf8(process.readAllStandardError()),
            QJsonDocument::fromJson(output).object()};
}

} // namespace luofang::test
