#include "core/base/files.h"
#include "fuzz_targets.h"
#include "tests/support/test_paths.h"

#include <QDir>
#include <QTest>

using namespace luofang;
using namespace luofang::test;

/// Runs the fuzz targets on their seeds, and on every input that once broke one.
class FuzzFindingsTest : public QObject {
    Q_OBJECT

private slots:
    void holds_data()
    {
        QTest::addColumn<int>("target");
        QTest::addColumn<QByteArray>("input");
        QTest::addColumn<bool>("isSeed");
        int index = 0;
        for (const FuzzTarget& target : fuzzTargets()) {
            int number = 0;
            for (const QByteArray& seed : target.seeds())
                QTest::addRow("%s seed %d", target.name, ++number) << index << seed << true;
            const QDir findings(sourcePath("tests/fuzz/findings"));
            for (const QFileInfo& file : findings.entryInfoList({target.name + QString("-*")})) {
                QTest::newRow(qPrintable(file.fileName()))
                    << index << *readFile(file.filePath(), file.size()) << false;
            }
            ++index;
        }
    }

    void holds()
    {
        QFETCH(int, target);
        QFETCH(QByteArray, input);
        QFETCH(bool, isSeed);
        const FuzzTarget::Verdict verdict = fuzzTargets()[target].check(input);
        QCOMPARE(verdict.fault, "");
        // A seed that is refused would leave the fuzzer outside the parser.
        QVERIFY(verdict.accepted || !isSeed);
    }
};

QTEST_GUILESS_MAIN(FuzzFindingsTest)
#include "fuzz_findings_test.moc"
