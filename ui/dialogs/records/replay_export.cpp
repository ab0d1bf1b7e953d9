#include "replay_export.h"

#include "core/base/files.h"
#include "ui/kit/dialogs.h"

#include <QCoreApplication>

namespace luofang {
namespace {

struct ReplayExport {
    Q_DECLARE_TR_FUNCTIONS(ReplayExport)
};

} // namespace

void askToExport(QWidget* parent, const Replay& replay)
{
    askToSave(
        parent, [] { return ReplayExport::tr("Export replay"); },
        [] { return ReplayExport::tr("Luofang replays (*.lfr)"); },
        replay.playedAt.toString("'luofang'-yyyyMMdd-HHmmss'.lfr'"),
        [replay](const QString& path) { return saveReplay(path, replay); });
}

void askToExport(QWidget* parent, const OriginalFile& file)
{
    askToSave(
        parent, [] { return ReplayExport::tr("Export replay"); }, {},
        file.name.isEmpty() ? "replay.txt" : file.name,
        [file](const QString& path) { return writeFile(path, file.content); });
}

} // namespace luofang
