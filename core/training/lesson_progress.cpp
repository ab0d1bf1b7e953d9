#include "lesson_progress.h"

#include "core/formats/json_fields.h"

#include <QJsonDocument>

namespace luofang {
namespace {

struct ProgressFile {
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
};

} // namespace

LessonProgress::LessonProgress(QString path) : m_file(std::move(path), ProgressFile::sizeLimit) {}

Status LessonProgress::merge(const QByteArray& bytes)
{
    ProgressFile file;
    Status read = JsonFields::parse(
        bytes, [&](JsonFields& fields) { file.describe(fields); }, JsonFields::Unknown::Ignore);
    // Even a damaged file gives up whatever of it could be read.
    if (read || read.error().kind == Error::Kind::Invalid) {
        m_solved += file.solved;
        m_solved.removeDuplicates();
        m_finesseStreak = std::max(m_finesseStreak, file.finesseStreak);
    }
    return read;
}

Status LessonProgress::load()
{
    return m_file.load(std::bind_front(&LessonProgress::merge, this));
}

Status LessonProgress::peek()
{
    return m_file.peek(std::bind_front(&LessonProgress::merge, this));
}

Status LessonProgress::save()
{
    return m_file.change(std::bind_front(&LessonProgress::merge, this), [this] {
        ProgressFile file{m_solved, m_finesseStreak};
        return QJsonDocument(JsonFields::write([&](JsonFields& fields) { file.describe(fields); }))
            .toJson();
    });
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

} // namespace luofang
