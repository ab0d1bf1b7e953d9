#include "practice_store.h"

#include "core/formats/setup_fields.h"

#include <QJsonDocument>

namespace luofang {
namespace {

constexpr int practiceVersion = 1;
constexpr qint64 practiceSizeLimit = 1 << 20;

void describePractice(JsonFields& fields, PracticeState& state)
{
    fields.version(practiceVersion);
    fields.object("setup", [&](JsonFields& f) { describeSetup(f, state.setup); });
    fields.boolean("gravity", state.gravity);
    fields.boolean("suggests", state.suggests);
    if (!state.setup.position.board)
        fields.refuse("setup", PracticeStore::tr("a position with a board"));
}

Status readPractice(const QByteArray& bytes, std::optional<PracticeState>& into)
{
    const auto object = parseJsonObject(bytes);
    if (!object)
        return object.error();
    PracticeState state;
    Status read = JsonFields::read(*object, [&](JsonFields& f) { describePractice(f, state); });
    if (read)
        into = std::move(state);
    return read;
}

QByteArray formatPractice(PracticeState state)
{
    return QJsonDocument(JsonFields::write([&](JsonFields& f) { describePractice(f, state); }))
        .toJson();
}

} // namespace

PracticeStore::PracticeStore(const QString& path) : m_file(path, practiceSizeLimit) {}

std::optional<PracticeState> PracticeStore::load()
{
    m_writer.wait();
    std::optional<PracticeState> state;
    report(m_file.load([&](const QByteArray& bytes) { return readPractice(bytes, state); }));
    return state;
}

void PracticeStore::save(const PracticeState& state)
{
    m_writer.supersede([this, state] {
        // What is there is read only so that a newer or a damaged file is not overwritten.
        std::optional<PracticeState> former;
        report(m_file.change([&](const QByteArray& bytes) { return readPractice(bytes, former); },
                             [&] { return formatPractice(state); }));
    });
}

/// For either thread.
void PracticeStore::report(const Status& status)
{
    const QString notice = m_file.takeNotice();
    const QString trouble = status ? notice : (notice + '\n' + status.error().message).trimmed();
    m_writer.reply([this, trouble] {
        if (std::exchange(m_told, trouble) != trouble && !trouble.isEmpty())
            emit failed(trouble);
    });
}

} // namespace luofang
