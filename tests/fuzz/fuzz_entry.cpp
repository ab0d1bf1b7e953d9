// libFuzzer's way in: luofang-fuzz --target=NAME [libFuzzer's options] CORPUS_FOLDER

#include "core/base/files.h"
#include "fuzz_targets.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QRandomGenerator>
#include <QRegularExpression>

#include <cstring>

namespace {

const luofang::test::FuzzTarget* chosenTarget = nullptr;

/// Changes one number or truth value. Qt's JSON parser is not instrumented, so without this few
/// changes would get past it.
QByteArray withOtherValue(QByteArray input, QRandomGenerator& random)
{
    static const QRegularExpression value(R"((?<=[:,\[ ])(-?[0-9.]+|true|false|null))");
    static constexpr std::array edges{"0",    "1",     "-1",      "2",          "3",    "4",
                                      "24",   "40",    "64",      "255",        "999",  "1000",
                                      "9999", "60000", "1000000", "2147483647", "1e19", "0.001",
                                      "0.5",  "null",  "[]",      "{}",         "\"\""};
    QList<QRegularExpressionMatch> matches;
    for (const auto& match : value.globalMatch(QString::fromLatin1(input)))
        matches.append(match);
    if (matches.isEmpty())
        return input;

    const QRegularExpressionMatch& match = matches[random.bounded(matches.size())];
    QByteArray other = random.bounded(2) == 0
                           ? QByteArray(edges[random.bounded(quint32{edges.size()})])
                           : QByteArray::number(random.bounded(32));
    if (match.captured() == "true" || match.captured() == "false")
        other = match.captured() == "true" ? "false" : "true";
    return input.replace(match.capturedStart(), match.capturedLength(), other);
}

} // namespace

extern "C" {

std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t limit);

Q_DECL_EXPORT int LLVMFuzzerInitialize(const int* argc, char*** argv)
{
    // For the timers of rooms, which never fire.
    static int none = 0;
    static const QCoreApplication application(none, nullptr);

    const QByteArrayList words(*argv, *argv + *argc);
    QByteArrayList valid;
    for (const auto& target : luofang::test::fuzzTargets()) {
        valid.append(QByteArray("--target=") + target.name);
        if (words.contains(valid.last()))
            chosenTarget = &target;
    }
    if (chosenTarget == nullptr)
        qFatal("Give one of: %s", valid.join(' ').constData());

    if (const QString corpus = words.last(); QFileInfo(corpus).isDir()) {
        int number = 0;
        for (const QByteArray& seed : chosenTarget->seeds()) {
            if (const auto status =
                    luofang::writeFile(corpus + "/seed-" + QString::number(++number), seed);
                !status)
                qFatal("%s", qPrintable(status.error().message));
        }
    }
    return 0;
}

Q_DECL_EXPORT std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size,
                                                  std::size_t limit, unsigned seed)
{
    QRandomGenerator random(seed);
    if (size == 0 || data[0] != '{' || random.bounded(3) == 0)
        return LLVMFuzzerMutate(data, size, limit);
    const QByteArray changed =
        withOtherValue(QByteArrayView(data, size).toByteArray(), random).left(limit);
    std::memcpy(data, changed.constData(), changed.size());
    return changed.size();
}

Q_DECL_EXPORT int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    const QString fault = chosenTarget->check(QByteArrayView(data, size).toByteArray()).fault;
    if (!fault.isEmpty())
        qFatal("%s", qPrintable(fault));
    return 0;
}
}
