#include "lesson_progress.h"

#include "files.h"
#include "json_fields.h"
#include "user_files.h"

#include <QFileInfo>
#include <QJsonDocument>

namespace luofang {
namespace {

struct ProgressFile {
    Q_DECLARE_TR_FUNCTIONS(ProgressFile)

public:
    static constexpr int version = 1;
    static constexpr qint64 sizeLimit = 1 << 20;

    QStringList solved;
    int finesseStreak = 0;

    void describe(JsonFields& fields)
    {
        fields.version(version);
        fields.texts("solved", solved, 10'000, 64);
        fields.integer("finesseStreak", finesseStreak, 0, std::numeric_limits<int>::max());
    }

    Status read(const QString& path)
    {
        const auto bytes = readFile(path, sizeLimit);
        if (!bytes)
            return bytes.error();
        const auto object = parseJsonObject(*bytes);
        if (!object)
            return object.error();
        return JsonFields::read(
            *object, [this](JsonFields& fields) { describe(fields); }, JsonFields::Unknown::Ignore);
    }
};

} // namespace

LessonProgress::LessonProgress(QString path) : m_path(std::move(path)) {}

Status LessonProgress::load()
{
    if (!QFileInfo::exists(m_path))
        return Done{};
    ProgressFile file;
    const Status read = file.read(m_path);
    if (!read && read.error().kind != Error::Kind::Invalid)
        return read.error().kind == Error::Kind::Newer ? inFile(m_path, read.error()) : read;

    // Even a damaged file gives up whatever of it could be read.
    m_solved += file.solved;
    m_solved.removeDuplicates();
    m_finesseStreak = std::max(m_finesseStreak, file.finesseStreak);
    if (!read) {
        const auto notice = setAside(m_path, read.error().message);
        if (!notice)
            return notice.error();
        m_notice = *notice;
    }
    return Done{};
}

Status LessonProgress::save()
{
    const auto lock = lockForChange(m_path);
    if (!lock)
        return lock.error();
    if (const Status merged = load(); !merged)
        return merged;
    ProgressFile file{m_solved, m_finesseStreak};
    const QJsonObject object =
        JsonFields::write([&](JsonFields& fields) { file.describe(fields); });
    return writeFile(m_path, QJsonDocument(object).toJson());
}

Status LessonProgress::markSolved(const QString& id)
{
    if (!isSolved(id))
        m_solved.append(id);
    return save();
}

Status LessonProgress::noteFinesseStreak(int streak)
{
    if (streak <= m_finesseStreak)
        return Done{};
    m_finesseStreak = streak;
    return save();
}

QString LessonProgress::takeNotice()
{
    return std::exchange(m_notice, {});
}

} // namespace luofang
