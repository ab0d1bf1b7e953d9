// Uses: CORE import test_support

// Imports the replays named on the command line, or else the largest of the shared TETR.IO matches.

#include "core/base/files.h"
#include "core/formats/import/imported_match.h"
#include "tests/support/test_paths.h"

#include <QDir>
#include <QElapsedTimer>

#include <algorithm>
#include <cstdio>

using namespace luofang;

int main(int argc, char** argv)
{
    QFileInfoList files;
    for (int i = 1; i < argc; ++i)
        files.append(QFileInfo(QString::fromLocal8Bit(argv[i])));
    if (files.isEmpty()) {
        const QDir cases(test::sharedPath("cases/tetrio"));
        files = cases.entryInfoList({"*.ttrm"}, QDir::Files, QDir::Size).mid(0, 4);
    }
    if (files.isEmpty())
        std::puts("Name a replay to import.");

    for (const QFileInfo& file : files) {
        const auto bytes = readFile(file.filePath(), importSizeLimit);
        if (!bytes)
            return 1;
        std::array<double, 9> times{};
        int verified = 0;
        for (double& time : times) {
            QElapsedTimer timer;
            timer.start();
            const auto imported = ImportedMatch::of(*bytes);
            time = static_cast<double>(timer.nsecsElapsed()) / 1e6;
            if (!imported)
                return 1;
            verified = 0;
            for (const ImportedMatch::Round& round : imported->rounds)
                verified += static_cast<int>(std::ranges::count_if(
                    round, [](const auto& board) { return static_cast<bool>(board.game); }));
        }
        std::ranges::sort(times);
        const double median = times[times.size() / 2];
        std::printf("%-24s %4d KB, %2d games: median %.0f ms (%.0f ms for 1.5 MB)\n",
                    qPrintable(file.fileName()), static_cast<int>(bytes->size() / 1000), verified,
                    median, median * 1.5e6 / static_cast<double>(bytes->size()));
    }
}
