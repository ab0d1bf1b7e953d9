#include "tests/support/shared_cases.h"

using namespace luofang;

/// Other people's cases, through luofang-cli.
class SharedCasesTest : public QObject {
    Q_OBJECT

private slots:
    void inputAsPeopleTypeIt_data() { test::addSharedCases("cases/typed.jsonl"); }
    void inputAsPeopleTypeIt() { test::runSharedCase(); }

    void rulesAsInTheOriginals_data() { test::addSharedCases("cases/originals.jsonl"); }
    void rulesAsInTheOriginals() { test::runSharedCase(); }
};

QTEST_GUILESS_MAIN(SharedCasesTest)
#include "shared_cases_test.moc"
