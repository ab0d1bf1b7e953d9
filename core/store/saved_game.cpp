#include "saved_game.h"

#include "core/base/files.h"
#include "waiting_games.h"

#include <QDir>

namespace luofang {
namespace {

QString gameInSlot(const QString& folder, const QString& slot)
{
    return folder + '/' + slot + "/game.lfr";
}

/// Slots are never deleted, so a lock on one always means what it says.
std::unique_ptr<FolderLock> lockSlotOf(const QString& path)
{
    return FolderLock::acquire(QFileInfo(path).path());
}

bool hasEnded(const Replay& replay)
{
    return std::ranges::all_of(replay.players, [](const Replay::Player& player) {
        return playedOut(player.recording).isOver();
    });
}

} // namespace

SavedGame::SavedGame(QString folder, QString waitingFolder, QObject* parent)
    : QObject(parent), m_folder(std::move(folder)), m_waitingFolder(std::move(waitingFolder))
{
}

SavedGame::~SavedGame()
{
    flush();
}

QStringList SavedGame::gamePaths() const
{
    QMultiMap<qint64, QString> newestFirst;
    for (const QString& slot : QDir(m_folder).entryList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        const QFileInfo file(gameInSlot(m_folder, slot));
        if (file.isFile() && !m_unreadable.contains(file.filePath()))
            newestFirst.insert(-file.lastModified().toMSecsSinceEpoch(), file.filePath());
    }
    return newestFirst.values();
}

bool SavedGame::hasLeftover() const
{
    const QStringList paths = gamePaths();
    return std::any_of(paths.begin(), paths.end(),
                       [](const QString& path) { return lockSlotOf(path) != nullptr; });
}

std::optional<Replay> SavedGame::takeLeftover()
{
    flush();
    for (const QString& path : gamePaths()) {
        Slot slot{path, lockSlotOf(path)};
        if (!slot.lock || !QFileInfo::exists(path))
            continue;
        Result<Replay> replay = loadReplay(path);
        if (replay && !hasEnded(*replay)) {
            m_slot = std::move(slot);
            return std::move(*replay);
        }
        if (replay) {
            m_ended.push_back({std::move(*replay), newWaitingName(), std::move(slot)});
            flush();
            continue;
        }

        const QString message = setAsideIfDamaged(path, replay.error());
        if (QFileInfo::exists(path))
            m_unreadable.append(path);
        reportLater(tr("A saved game cannot be continued.") + '\n' + message);
    }
    return std::nullopt;
}

SavedGame::Slot SavedGame::emptySlot() const
{
    for (int number = 1;; ++number) {
        const QString path = gameInSlot(m_folder, QString::number(number));
        if (QFileInfo::exists(path))
            continue;
        if (!QDir().mkpath(QFileInfo(path).path()))
            return {path, nullptr};
        Slot slot{path, lockSlotOf(path)};
        if (slot.lock && !QFileInfo::exists(path))
            return slot;
    }
}

void SavedGame::save(Replay replay)
{
    m_writer.supersede([this, replay = std::move(replay)] {
        std::ignore = writeEndedGames();
        if (!m_slot.lock)
            m_slot = emptySlot();
        const Status status =
            m_slot.lock
                ? saveReplay(m_slot.path, replay)
                : inFile(m_folder, {tr("The disk may be full or read-only."), Error::Kind::Access});
        const bool wasFailing = std::exchange(m_failing, !status);
        if (m_failing && !wasFailing)
            reportLater(tr("The game in play cannot be saved.") + '\n' + status.error().message);
    });
}

QString SavedGame::finish(Replay replay)
{
    QString name = newWaitingName();
    m_writer.append([this, name, replay = std::move(replay)]() mutable {
        m_ended.push_back({std::move(replay), name, std::exchange(m_slot, {})});
        m_failing = false;
        if (const Status status = writeEndedGames(); !status) {
            reportLater(tr("This game could not be stored.") + '\n' + status.error().message +
                        '\n' +
                        tr("Luofang will try again during the next game, and when you quit."));
        }
    });
    return name;
}

void SavedGame::discard()
{
    m_writer.append([this] {
        if (m_slot.lock)
            QFile::remove(m_slot.path);
        m_slot = {};
        m_failing = false;
    });
}

Status SavedGame::writeEndedGames()
{
    for (; !m_ended.empty(); m_ended.pop_front()) {
        const auto& [replay, name, slot] = m_ended.front();
        const QString target = m_waitingFolder + '/' + name;
        Status status = saveReplay(slot.lock ? slot.path : target, replay);
        if (status && slot.lock)
            status = moveFile(slot.path, target);
        if (!status)
            return status;
        m_writer.reply([this] { emit finished(); });
    }
    return Done{};
}

bool SavedGame::flush()
{
    m_writer.wait();
    return writeEndedGames() && !m_failing;
}

void SavedGame::reportLater(const QString& message)
{
    m_writer.reply([this, message] { emit failed(message); });
}

} // namespace luofang
